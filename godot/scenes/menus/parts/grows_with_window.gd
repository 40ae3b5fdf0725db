extends Control
## Lets a control that is laid out for the smallest window take more room in a tall one.

const TALL: float = 1080.0

## The minimum size in a window of [constant TALL] or more.
@export var roomy_size: Vector2

@onready var _snug_size: Vector2 = custom_minimum_size


func _ready() -> void:
	get_viewport().size_changed.connect(_fit)
	_fit()


func _fit() -> void:
	var room: float = inverse_lerp(Options.LEAST_WINDOW.y, TALL, get_viewport_rect().size.y)
	custom_minimum_size = _snug_size.lerp(roomy_size, clampf(room, 0.0, 1.0)).round()
