class_name ShipArcs
extends Node2D
## What a pilot must see without looking away from the ship: slim gauges of shield and energy, which
## fade away when full, a sign beside each that has run out, and an ability that has come back.

@export var opacity: float = 0.9
@export var fade_seconds: float = 0.3
@export var ready_seconds: float = 0.9

## The shader's uniform of that name.
var _gauges: Vector4 = Vector4.ZERO
var _flying: bool = true
var _unlock_share: float = 0.0
var _announcing: Tween

@onready var _sheet: Polygon2D = %Sheet
@onready var _paint: ShaderMaterial = _sheet.material
@onready var _shield_down: Node2D = %ShieldDown
@onready var _locked: Node2D = %Locked
@onready var _ability: Sprite2D = %Ability


func _ready() -> void:
	Options.changed.connect(_show_alarms)
	_show_alarms()


func arrive_at(place: Vector2) -> void:
	position = place
	_gauges = Vector4.ZERO
	reset_physics_interpolation()


func show_status(status: GameStatus) -> void:
	_flying = not status.destroyed and not status.docked
	_unlock_share = status.unlock_share


func show_vitals(vitals: HudVitals, delta: float) -> void:
	var shield: float = vitals.shield.bar.level
	var energy: float = vitals.energy.bar.level
	var fade: float = delta / fade_seconds
	var gauges: Vector4 = Vector4(
		shield,
		energy,
		move_toward(_gauges.z, opacity if _flying and shield < 1.0 else 0.0, fade),
		move_toward(_gauges.w, opacity if _flying and energy < 1.0 else 0.0, fade)
	)
	if gauges != _gauges:
		_gauges = gauges
		_paint.set_shader_parameter(&"gauges", gauges)
		_sheet.visible = gauges.z > 0.0 or gauges.w > 0.0
	var shield_down: bool = _flying and vitals.shield.alarmed
	var locked: bool = _flying and vitals.energy.alarmed
	if shield_down != _shield_down.visible or locked != _locked.visible:
		_shield_down.visible = shield_down
		_locked.visible = locked
		_show_alarms()


## Shows an ability's icon above the ship for a moment.
func show_ready(icon: Texture2D) -> void:
	if _announcing != null:
		_announcing.kill()
	_ability.texture = icon
	_ability.show()
	_announcing = create_tween()
	_announcing.tween_property(_ability, ^"modulate:a", opacity, fade_seconds / 2.0).from(0.0)
	_announcing.tween_property(_ability, ^"modulate:a", 0.0, fade_seconds).set_delay(ready_seconds)
	_announcing.tween_callback(_ability.hide)


func _show_alarms() -> void:
	var shield: Color = HudStyle.colour(&"bad" if _shield_down.visible else &"shield")
	var energy: Color = HudStyle.colour(&"bad" if _locked.visible else &"energy")
	_paint.set_shader_parameter(&"shield_colour", shield)
	_paint.set_shader_parameter(&"energy_colour", energy)
	_paint.set_shader_parameter(&"unlock", _unlock_share if _locked.visible else -1.0)
