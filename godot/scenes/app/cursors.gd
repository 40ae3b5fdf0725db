class_name Cursors
extends RefCounted
## The mouse cursor: an arrow in menus, and a sight in flight.


static func use_arrow() -> void:
	_use("res://assets/ui/cursor_arrow.png", Vector2(2, 2))


static func use_sight() -> void:
	_use("res://assets/ui/cursor_aim.png", Vector2(20, 20))


## The display server would otherwise hold the picture past the renderer's end.
static func release() -> void:
	Input.set_custom_mouse_cursor(null)


static func _use(path: String, hotspot: Vector2) -> void:
	Input.set_custom_mouse_cursor(load(path), Input.CURSOR_ARROW, hotspot)
