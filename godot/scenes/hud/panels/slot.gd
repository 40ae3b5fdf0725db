class_name HudSlot
extends Control
## A fitted weapon or module, and whether it can be used now.

## By `ItemView.rarity`.
const FRAMES: Array[StringName] = [&"SlotCommon", &"SlotRare", &"SlotEpic", &"SlotLegendary"]

@export var action: StringName
## A weapon that reloads faster than this shows no sweep, which would only flicker.
@export var least_sweep_seconds: float = 0.6
@export var unaffordable_tint: Color = Color(0.5, 0.36, 0.36)
@export var flash_seconds: float = 0.5

@onready var _frame: PanelContainer = %Frame
@onready var _icon: TextureRect = %Icon
@onready var _vacancy: TextureRect = %Vacancy
@onready var _sweep: TextureProgressBar = %Sweep
@onready var _seconds: HudNumber = %Seconds
@onready var _starved: TextureRect = %Starved
@onready var _charge: ProgressBar = %Charge
@onready var _flash: Control = %Flash
@onready var _key: HudKeyCap = %KeyCap


func _ready() -> void:
	_key.action = action


## `item` is null for an empty slot.
func show_item(item: ItemView, is_weapon: bool) -> void:
	_frame.theme_type_variation = FRAMES[item.rarity] if item else &"SlotEmpty"
	_icon.texture = Icons.item(item.kind) if item else null
	_vacancy.texture = (
		null if item else Icons.glyph(&"weapon_slot" if is_weapon else &"module_slot")
	)
	_key.visible = item != null and (is_weapon or item.active)


func show_weapon(weapon: Weapon) -> void:
	var reload: float = HudStyle.share(1.0, weapon.get_rate())
	_show_cooldown(weapon.get_cooldown() if reload >= least_sweep_seconds else 0.0, reload)
	_show_starved(reload > 0.0 and weapon.is_energy_locked())
	_charge.value = maxf(weapon.get_spin(), weapon.get_heat())
	_charge.visible = _charge.value > 0.0


func show_ability(ability: AbilityView) -> void:
	_show_cooldown(ability.seconds_left, ability.cooldown)
	_show_starved(ability.active and not ability.affordable)


func flash() -> void:
	create_tween().tween_property(_flash, ^"modulate:a", 0.0, flash_seconds).from(1.0)


func _show_cooldown(left: float, whole: float) -> void:
	_sweep.value = HudStyle.share(left, whole)
	_seconds.visible = left > 0.0
	_seconds.value = ceilf(left) if left > 1.0 else ceilf(left * 10.0) / 10.0


func _show_starved(starved: bool) -> void:
	_icon.modulate = unaffordable_tint if starved else Color.WHITE
	_starved.visible = starved and not _seconds.visible
