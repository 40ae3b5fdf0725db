class_name HudSlot
extends Control
## A fitted weapon or module, or the manoeuvre, and whether it can be used now.

## By `ItemView.rarity`.
const FRAMES: Array[StringName] = [&"SlotCommon", &"SlotRare", &"SlotEpic", &"SlotLegendary"]
## A smaller turn of the sweep than this cannot be seen, and is not drawn.
const SWEEP_GRAIN: float = 0.01

@export var action: StringName
## A weapon that reloads faster than this shows no sweep, which would only flicker.
@export var least_sweep_seconds: float = 0.6
@export var unaffordable_tint: Color = Color(0.5, 0.36, 0.36)
@export var flash_seconds: float = 0.5

var _is_weapon: bool = false
var _shown: Array = [0.0, 0.0, false]

@onready var icon: TextureRect = %Icon
@onready var _rim: Control = %Ready
@onready var _frame: PanelContainer = %Frame
@onready var _vacancy: TextureRect = %Vacancy
@onready var _sweep: TextureProgressBar = %Sweep
@onready var _seconds: HudNumber = %Seconds
@onready var _starved: TextureRect = %Starved
@onready var _charge: ProgressBar = %Charge
@onready var _rounds: HudNumber = %Rounds
@onready var _flash: Control = %Flash
@onready var _key: InputCap = %KeyCap


func _ready() -> void:
	_key.action = action


## `item` is null for an empty slot.
func show_item(item: ItemView, is_weapon: bool) -> void:
	_is_weapon = is_weapon
	_frame.theme_type_variation = FRAMES[item.rarity] if item else &"SlotEmpty"
	icon.texture = Icons.item(item.kind) if item else null
	_vacancy.texture = (
		null if item else Icons.glyph(&"weapon_slot" if is_weapon else &"module_slot")
	)
	_key.visible = item != null and (is_weapon or item.active)


func show_manoeuvre(ship: StringName) -> void:
	_frame.theme_type_variation = FRAMES[0]
	icon.texture = Icons.manoeuvre(ship)


func show_weapon(weapon: Weapon) -> void:
	_rounds.visible = weapon.get_magazine() > 0
	if _rounds.visible:
		_rounds.value = weapon.get_rounds()
		_show_readiness(weapon.get_reload_left(), 1.0, false)
		_seconds.hide()
		_charge.hide()
		return
	var reload: float = HudStyle.share(1.0, weapon.get_rate())
	var left: float = weapon.get_cooldown() if reload >= least_sweep_seconds else 0.0
	_show_readiness(left, reload, reload > 0.0 and weapon.is_energy_locked())
	_charge.value = maxf(maxf(weapon.get_spin(), weapon.get_heat()), weapon.get_charge())
	_charge.visible = _charge.value > 0.0


func show_ability(ability: AbilityView) -> void:
	var starved: bool = ability.active and not ability.affordable
	_show_readiness(ability.seconds_left, ability.cooldown, starved)


func _show_readiness(left: float, cooldown: float, starved: bool) -> void:
	if _shown == [left, cooldown, starved]:
		return
	_shown = [left, cooldown, starved]
	_sweep.value = snappedf(HudStyle.share(left, cooldown), SWEEP_GRAIN)
	_seconds.visible = left > 0.0
	_seconds.value = ceilf(left) if left > 1.0 else ceilf(left * 10.0) / 10.0
	_starved.visible = starved and left <= 0.0
	_rim.visible = not _is_weapon and cooldown > 0.0 and left <= 0.0 and not starved
	icon.modulate = unaffordable_tint if starved else Color.WHITE


func flash() -> void:
	var strength: float = Graphics.flashes()
	create_tween().tween_property(_flash, ^"modulate:a", 0.0, flash_seconds).from(strength)
