class_name WakeRibbon
extends Line2D
## Traces the path of this node while it shows.
## Its shader reads the points as world positions, so the ribbon stays put as the ship turns,
## yet keeps its place under the ship in the draw order.

## A longer step than this in one tick is a teleport, which leaves no wake.
const LONGEST_STEP: float = 150.0

## How many physics ticks of the path are kept.
@export var ticks: int = 36


func _ready() -> void:
	# The points are not local, so they cannot tell the renderer when to cull the ribbon.
	var reach: Rect2 = Rect2().grow(LONGEST_STEP * ticks)
	RenderingServer.canvas_item_set_custom_rect(get_canvas_item(), true, reach)
	visibility_changed.connect(_on_visibility_changed)
	_on_visibility_changed()


func _physics_process(_delta: float) -> void:
	if get_point_count() > 0 and global_position.distance_to(points[0]) > LONGEST_STEP:
		clear_points()
	add_point(global_position, 0)
	if get_point_count() > ticks:
		remove_point(ticks)


func _on_visibility_changed() -> void:
	clear_points()
	set_physics_process(is_visible_in_tree())
