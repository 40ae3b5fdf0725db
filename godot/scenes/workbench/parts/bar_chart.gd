@tool
class_name BarChart
extends Control
## A histogram that lies on its side, so that each bar has room for its name and its share.

const ROW_HEIGHT: float = 23.0
const TITLE_HEIGHT: float = 30.0
const FONT_SIZE: int = 16
const PADDING: float = 6.0

## A colour of the Theme's palette.
@export var colour_name: StringName = &"accent"

var chart: PreviewChart:
	set(value):
		chart = value
		custom_minimum_size.y = TITLE_HEIGHT + ROW_HEIGHT * (chart.counts.size() if chart else 0)
		queue_redraw()


func _draw() -> void:
	if chart == null:
		return
	_write(chart.title, 0.0, &"muted", HORIZONTAL_ALIGNMENT_LEFT)
	var total: float = 0.0
	var most: float = 1.0
	for count: int in chart.counts:
		total += count
		most = maxf(most, count)
	for row: int in chart.counts.size():
		var top: float = TITLE_HEIGHT + ROW_HEIGHT * row
		var share: String = "%.1f%%" % (100.0 * chart.counts[row] / maxf(total, 1.0))
		_draw_bar(top, chart.counts[row] / most)
		_write(chart.labels[row], top, &"text", HORIZONTAL_ALIGNMENT_LEFT)
		_write(share, top, &"text", HORIZONTAL_ALIGNMENT_RIGHT)


func _draw_bar(top: float, length: float) -> void:
	var colour: Color = get_theme_color(colour_name, &"Palette")
	var track: Rect2 = Rect2(0.0, top + 1.0, size.x, ROW_HEIGHT - 2.0)
	draw_rect(track, Color(colour, 0.05))
	if length > 0.0:
		var bar: Rect2 = Rect2(track.position, track.size * Vector2(length, 1.0))
		draw_rect(bar, Color(colour, 0.24))
		draw_rect(bar.grow_side(SIDE_TOP, 2.0 - bar.size.y), Color(colour, 0.8))


func _write(text: String, top: float, tint: StringName, side: HorizontalAlignment) -> void:
	var font: Font = get_theme_default_font()
	var at: Vector2 = Vector2(PADDING, top + font.get_ascent(FONT_SIZE))
	var colour: Color = get_theme_color(tint, &"Palette")
	draw_string(font, at, text, side, size.x - 2.0 * PADDING, FONT_SIZE, colour)
