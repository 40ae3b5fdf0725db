class_name HivePanel
extends PanelContainer
## A Hive's round, what is left of it, the kills and the stake; each weapon with its ammunition; and
## the power-ups that still last.

@export var timer_scene: PackedScene

@onready var _title: Label = %Title
@onready var _progress: ProgressBar = %Progress
@onready var _left: Label = %Left
@onready var _kills: Label = %Kills
@onready var _stake: Control = %Stake
@onready var _shards: Label = %Shards
@onready var _weapons: Array[Label] = [%Weapon1, %Weapon2]
@onready var _ammunition: Array[Label] = [%Ammunition1, %Ammunition2]
@onready var _energy_marks: Array[Control] = [%Energy1, %Energy2]
@onready var _timers: Container = %Timers


func show_hive(simulation: Simulation, hive: HiveView) -> void:
	var won: int = hive.round - 1
	var is_won: bool = hive.stage in [&"choosing", &"resting"] and won > 0
	var left: int = hive.left if is_won or hive.stage in [&"fighting", &"lost"] else hive.round_size
	_title.text = tr("Round %d") % (won if is_won else hive.round)
	_progress.value = HudStyle.share(left, hive.round_size)
	_left.text = str(left)
	_kills.text = str(hive.kills)
	_stake.visible = simulation.get_mode_features().has_stake
	if _stake.visible:
		_shards.text = str(simulation.get_stake(won).shards)
	for weapon: Weapon in simulation.get_player().get_weapons():
		_show_weapon(weapon)
	_show_timers(simulation.get_running_power_ups())


## A weapon with no magazine shows the shots that the energy would pay for.
func _show_weapon(weapon: Weapon) -> void:
	var ammunition: Label = _ammunition[weapon.slot]
	(ammunition.get_parent() as Control).visible = not weapon.kind.is_empty()
	_weapons[weapon.slot].text = "item.%s" % weapon.kind
	var magazine: int = weapon.get_magazine()
	var is_out: bool = weapon.get_reload_left() > 0.0 if magazine > 0 else weapon.is_energy_locked()
	_energy_marks[weapon.slot].visible = magazine == 0
	if magazine > 0:
		ammunition.text = "%d/%d" % [weapon.get_rounds(), magazine]
	elif weapon.get_energy_cost() > 0.0:
		ammunition.text = str(floori(weapon.get_energy() / weapon.get_energy_cost()))
	else:
		ammunition.text = ""
	ammunition.self_modulate = HudStyle.colour(&"bad" if is_out else &"energy")


func _show_timers(running: Array[PowerUpView]) -> void:
	_timers.visible = not running.is_empty()
	for timer: TextureProgressBar in RowList.fill(_timers, timer_scene, running.size()):
		var power_up: PowerUpView = running[timer.get_index()]
		timer.texture_under = Icons.power_up(power_up.kind)
		timer.texture_progress = timer.texture_under
		timer.value = power_up.share_left
