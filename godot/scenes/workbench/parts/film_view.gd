@tool
class_name FilmView
extends Control
## Plays a preview's film in a loop, to scale, with all of its ships in view.

## How much of the space round the ships is shown, in the game's pixels.
const MARGIN: float = 280.0
const LEAST_RADIUS: float = 1.5

var film: Array[PreviewFrame] = []:
	set = set_film

var _frame: int = 0
var _seconds: float = 0.0
var _bounds: Rect2


func _process(delta: float) -> void:
	if is_visible_in_tree() and not film.is_empty():
		_seconds += delta
		var due: int = int(_seconds * Preview.FILM_RATE) % film.size()
		if due != _frame:
			_frame = due
			queue_redraw()


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), Color(0.0, 0.0, 0.0, 0.4))
	if _frame >= film.size():
		return
	var zoom: float = minf(size.x / _bounds.size.x, size.y / _bounds.size.y)
	var place: Transform2D = Transform2D(0.0, Vector2.ONE * zoom, 0.0, size / 2.0)
	place = place.translated_local(-_bounds.get_center())
	var shown: PreviewFrame = film[_frame]
	for index: int in shown.ships.size():
		var colour: Color = _palette(&"accent" if index == 0 else &"hostile")
		_draw_circle(place, shown.ships[index], Color(colour, 0.55))
	for shot: Vector3 in shown.shots:
		_draw_circle(place, shot, _palette(&"legendary"))
	if not shown.beams.is_empty():
		draw_multiline(place * shown.beams, _palette(&"legendary"), 2.0)


## It goes on from the same moment, so that a dragged slider shows its change.
func set_film(frames: Array[PreviewFrame]) -> void:
	film = frames
	_bounds = Rect2()
	for frame: PreviewFrame in film:
		for ship: Vector3 in frame.ships:
			_bounds = _bounds.expand(Vector2(ship.x, ship.y))
	_bounds = _bounds.grow(MARGIN)
	queue_redraw()


func _draw_circle(place: Transform2D, circle: Vector3, colour: Color) -> void:
	var radius: float = maxf(circle.z * place.x.x, LEAST_RADIUS)
	draw_circle(place * Vector2(circle.x, circle.y), radius, colour)


func _palette(colour: StringName) -> Color:
	return get_theme_color(colour, &"Palette")
