@tool
class_name RingDiagram
extends Control
## A preview's rings, to scale and all in view, with a key below them.

## Palette colours, which the rings take in turn.
const COLOURS: Array[StringName] = [&"accent", &"legendary", &"epic"]
const SEGMENTS: int = 96
const FONT_SIZE: int = 16
const LINE_HEIGHT: float = 22.0

var rings: Array[PreviewRing] = []:
	set(value):
		rings = value
		queue_redraw()


func _draw() -> void:
	var reach: float = 1.0
	for ring: PreviewRing in rings:
		reach = maxf(reach, ring.centre.length() + ring.radius)
	var side: float = minf(size.x, size.y - LINE_HEIGHT * rings.size())
	var centre: Vector2 = Vector2(size.x, side) / 2.0
	draw_rings(self, Transform2D(0.0, Vector2.ONE * side / 2.05 / reach, 0.0, centre))
	draw_circle(centre, 2.0, get_theme_color(&"text", &"Palette"), true, -1.0, true)
	var font: Font = get_theme_default_font()
	for index: int in rings.size():
		var at: Vector2 = Vector2(0.0, side + LINE_HEIGHT * index + FONT_SIZE)
		var text: String = "%s %s" % [rings[index].label, FigureRow.text_of(rings[index].radius)]
		draw_string(font, at, text, HORIZONTAL_ALIGNMENT_CENTER, size.x, FONT_SIZE, _colour(index))


## Draws the same rings on [param canvas], such as the editor's 2D view.
func draw_rings(canvas: Control, to_canvas: Transform2D) -> void:
	for index: int in rings.size():
		var ring: PreviewRing = rings[index]
		var centre: Vector2 = to_canvas * ring.centre
		var radius: float = ring.radius * to_canvas.x.length()
		var from: float = to_canvas.get_rotation() - ring.arc / 2.0
		if is_equal_approx(ring.arc, TAU):
			canvas.draw_circle(centre, radius, Color(_colour(index), 0.05))
		canvas.draw_arc(
			centre,
			radius,
			from,
			from + ring.arc,
			SEGMENTS,
			_colour(index),
			SmoothLine.width(1.5),
			true
		)


func _colour(index: int) -> Color:
	return get_theme_color(COLOURS[index % COLOURS.size()], &"Palette")
