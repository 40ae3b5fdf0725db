class_name MapNames
extends Control
## Writes the names on the large map, each beside its thing and over nothing else that has one.

## The distances from its thing that a name tries, and at each of those the sides.
const GAPS: Array[float] = [2.0, 10.0]
const SIDES: Array[Vector2] = [Vector2.DOWN, Vector2.UP, Vector2.RIGHT, Vector2.LEFT]
const OUTLINE: int = 6

@export var outline_colour: Color = Color(0.008, 0.02, 0.047, 0.9)

## Where each name stands. One that found no room is left to the legend.
var written: Dictionary[MapNote, Rect2] = {}


func _draw() -> void:
	var font: Font = get_theme_font(&"font", &"HudLabel")
	var font_size: int = get_theme_font_size(&"font_size", &"HudLabel")
	for note: MapNote in written:
		var foot: Vector2 = written[note].position + Vector2.DOWN * font.get_ascent(font_size)
		var left: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
		draw_string_outline(font, foot, note.title, left, -1.0, font_size, OUTLINE, outline_colour)
		draw_string(font, foot, note.title, left, -1.0, font_size, Color(note.colour, 1.0))


## An earlier note has the first choice. A name covers an unnamed thing only if it must.
func show_notes(notes: Array[MapNote]) -> void:
	var taken: Array[Rect2] = []
	var lesser: Array[Rect2] = []
	for note: MapNote in notes:
		(lesser if note.title.is_empty() else taken).append(note.area)
	written.clear()
	for note: MapNote in notes:
		if note.title.is_empty():
			continue
		var free: Array[Rect2] = _rooms_for(note).filter(
			func(room: Rect2) -> bool: return not taken.any(room.intersects)
		)
		if not free.is_empty():
			var best: int = free.find_custom(
				func(room: Rect2) -> bool: return not lesser.any(room.intersects)
			)
			written[note] = free[maxi(best, 0)]
			taken.append(written[note].grow_individual(OUTLINE, 0.0, OUTLINE, 0.0))
	queue_redraw()


func _rooms_for(note: MapNote) -> Array[Rect2]:
	var font_size: int = get_theme_font_size(&"font_size", &"HudLabel")
	var extent: Vector2 = get_theme_font(&"font", &"HudLabel").get_string_size(
		note.title, HORIZONTAL_ALIGNMENT_LEFT, -1.0, font_size
	)
	var rooms: Array[Rect2] = []
	for gap: float in GAPS:
		var reach: Vector2 = (note.area.size + extent) / 2.0 + Vector2(gap, gap)
		for side: Vector2 in SIDES:
			var corner: Vector2 = note.area.get_center() + side * reach - extent / 2.0
			rooms.append(Rect2(corner.clamp(Vector2.ZERO, size - extent).round(), extent))
	return rooms
