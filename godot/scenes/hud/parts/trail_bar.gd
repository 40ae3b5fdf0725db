class_name TrailBar
extends ProgressBar
## A bar whose losses linger as a pale chunk. This node draws the track and the chunk.

## How long a chunk stays before it shrinks.
@export var hold_seconds: float = 0.45
## The share of the bar that a chunk loses each second.
@export var drain_speed: float = 0.8

var share: float = 0.0:
	set = _set_share

var _held_for: float = 0.0

@onready var _fill: ProgressBar = $Fill


func _ready() -> void:
	_fill.theme_type_variation = theme_type_variation


func _process(delta: float) -> void:
	_held_for = _held_for + delta if value > share else 0.0
	if _held_for > hold_seconds:
		value = move_toward(value, share, drain_speed * delta)


## Drops the chunk, for when the bar turns to another ship.
func settle() -> void:
	value = share


func _set_share(new_share: float) -> void:
	share = new_share
	_fill.value = share
	value = maxf(value, share)
