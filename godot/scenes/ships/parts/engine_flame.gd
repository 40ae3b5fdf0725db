class_name EngineFlame
extends Sprite2D
## A plume that grows with the thrust along its own X axis. Its colour is its self_modulate.
##
## The scale that it has in the scene is its size at full thrust.

## Full thrusts gained or lost in a second.
const RESPONSE: float = 9.0

## The share of its length that burns with no thrust. A steering jet has none.
@export_range(0.0, 1.0) var idle: float = 0.28

var _level: float = 0.0

@onready var _full_scale: Vector2 = scale
@onready var _own_colour: Color = Color(self_modulate, 1.0)
@onready var _push: Vector2 = Vector2.from_angle(rotation)


func _ready() -> void:
	hide()


func tint(colour: Color) -> void:
	self_modulate = Color(_own_colour.blend(colour), self_modulate.a)


## [param power] is 0 for a dead engine and 1 for a working one. Returns whether the plume changed.
func burn(thrust: Vector2, power: float, delta: float) -> bool:
	var wanted: float = lerpf(idle, 1.0, maxf(thrust.dot(_push), 0.0)) * power
	if wanted == _level:
		return false
	_level = move_toward(_level, wanted, RESPONSE * delta)
	visible = _level > 0.0
	scale = _full_scale * Vector2(maxf(_level, 0.05), 0.8 + 0.2 * _level)
	self_modulate.a = minf(_level * 3.5, 1.0)
	return true
