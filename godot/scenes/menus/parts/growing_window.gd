class_name GrowingWindow
extends PanelContainer
## A window that takes a share of the room that a larger screen brings. Nothing in it is scaled.
## The minimum size in its scene is its size in the least window.

@export_range(0.0, 1.0) var share: float = 0.55
@export var largest: Vector2 = Vector2(1600.0, 1040.0):
	set(value):
		largest = value
		if is_node_ready():
			_grow()

@onready var _least: Vector2 = custom_minimum_size


func _ready() -> void:
	get_viewport().size_changed.connect(_grow)
	_grow()


## The size that it would have with no [member largest].
func room() -> Vector2:
	var spare: Vector2 = get_viewport_rect().size - Vector2(Options.LEAST_WINDOW)
	# Even, so that it is centred on whole pixels.
	return _least + (spare.maxf(0.0) * share).snappedf(2.0)


func _grow() -> void:
	custom_minimum_size = room().min(largest)
