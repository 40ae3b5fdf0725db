class_name HudSlotBar
extends HBoxContainer
## The two weapons, the manoeuvre and the five modules.

var weapons: Array[HudSlot] = []
var modules: Array[HudSlot] = []

var _guns: Array[Weapon] = []
var _was_cooling: bool = false

@onready var manoeuvre: HudSlot = $Manoeuvre
@onready var _picture: PanelPicture = $Picture


func _ready() -> void:
	weapons.assign($Weapons.get_children())
	modules.assign($Modules.get_children())


func welcome(player: Ship) -> void:
	_guns = player.get_weapons()


func show_fittings(simulation: Simulation) -> void:
	manoeuvre.show_manoeuvre(simulation.get_status().ship)
	for index: int in weapons.size():
		weapons[index].show_item(
			simulation.get_item(SlotAddress.of(SlotAddress.WEAPON, index)), true
		)
	for index: int in modules.size():
		modules[index].show_item(
			simulation.get_item(SlotAddress.of(SlotAddress.MODULE, index)), false
		)


## Of the gun that is most charged, from 0 to 1.
func get_charge() -> float:
	var charge: float = 0.0
	for gun: Weapon in _guns:
		charge = maxf(charge, gun.get_charge())
	return charge


func show_readiness(simulation: Simulation) -> void:
	for gun: Weapon in _guns:
		weapons[gun.slot].show_weapon(gun)
	var abilities: Array[AbilityView] = simulation.get_abilities()
	for index: int in abilities.size():
		modules[index].show_ability(abilities[index])
	_show_manoeuvre(simulation.get_manoeuvre())
	_picture.repaint()


func _show_manoeuvre(ability: AbilityView) -> void:
	manoeuvre.visible = ability.active
	manoeuvre.show_ability(ability)
	if _was_cooling and ability.seconds_left <= 0.0:
		manoeuvre.flash()
		Audio.play(&"manoeuvre_ready")
	_was_cooling = ability.seconds_left > 0.0
