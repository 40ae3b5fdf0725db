class_name TrailBar
extends ProgressBar
## A bar whose losses linger as a pale chunk. This node draws the track and the chunk.

## A smaller change than this cannot be seen, and is not drawn.
const GRAIN: float = 1.0 / 200.0

## How long a chunk stays before it shrinks.
@export var hold_seconds: float = 0.45
## The share of the bar that a chunk loses each second.
@export var drain_speed: float = 0.8

var level: float = 0.0:
	set = _set_level
## The type variation of the bar, for one that changes it.
var look: StringName:
	set(value):
		if value != look:
			look = value
			_fill.theme_type_variation = look

var _drawn: float = 0.0
var _held_for: float = 0.0

@onready var _fill: ProgressBar = $Fill


func _ready() -> void:
	_fill.theme_type_variation = theme_type_variation


func _process(delta: float) -> void:
	_held_for += delta
	if _held_for > hold_seconds:
		value = move_toward(value, _drawn, drain_speed * delta)
		if value <= _drawn:
			settle()


## Drops the chunk, for when the bar turns to another ship.
func settle() -> void:
	value = 0.0
	_held_for = 0.0
	set_process(false)


func _set_level(new_level: float) -> void:
	level = new_level
	var coarse: float = ceilf(level / GRAIN - 0.001) * GRAIN
	if coarse == _drawn:
		return
	if coarse < _drawn:
		value = maxf(value, _drawn)
		set_process(true)
	_drawn = coarse
	_fill.value = coarse
