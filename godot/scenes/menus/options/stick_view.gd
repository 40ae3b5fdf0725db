extends Control
## Shows a stick's tilt against the dead zone, so that a drifting stick can be tuned out by eye.

@export var x_axis: JoyAxis = JOY_AXIS_LEFT_X
@export var y_axis: JoyAxis = JOY_AXIS_LEFT_Y
@export var thumb_radius: float = 7.0


func _process(_delta: float) -> void:
	if is_visible_in_tree():
		queue_redraw()
		Options.pacer.keep_smooth_while_watched()


func _draw() -> void:
	var pad: int = Options.device.pad
	var tilt: Vector2 = Vector2(Input.get_joy_axis(pad, x_axis), Input.get_joy_axis(pad, y_axis))
	var dead_zone: float = Options.settings.get_number(&"dead_zone")
	var accent: Color = get_theme_color(&"accent", &"Palette")
	var muted: Color = get_theme_color(&"muted", &"Palette")
	var reach: float = minf(size.x, size.y) / 2.0 - thumb_radius
	draw_set_transform(size / 2.0)
	draw_circle(Vector2.ZERO, reach, Color(accent, 0.06))
	draw_circle(Vector2.ZERO, reach, Color(accent, 0.6), false, SmoothLine.width(1.0), true)
	for way: Vector2 in [Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]:
		draw_line(way * reach * dead_zone, way * reach, Color(accent, 0.2))
	draw_circle(Vector2.ZERO, reach * dead_zone, Color(muted, 0.2))
	draw_circle(Vector2.ZERO, reach * dead_zone, muted, false, SmoothLine.width(1.0), true)
	var colour: Color = accent if tilt.length() > dead_zone else muted
	draw_circle(tilt.limit_length() * reach, thumb_radius, colour, true, -1.0, true)
