class_name MinimapLayer
extends Control
## A layer of the minimap or of the large map, which fits the system's disc into its own square.

## It has been drawn, and [member notes] are new.
signal noted

## Room between the system's edge and the layer's, for the glyphs that stand there.
const MARGIN: float = 3.0

## Only the large map has names and a legend.
@export var takes_notes: bool = false

var layout: SystemLayout:
	set(new_layout):
		layout = new_layout
		_radius = layout.radius
		_measure()
## Map pixels for each world unit.
var zoom: float = 1.0
## The factor on the size of what is not drawn to scale.
var glyph_scale: float = 1.0
var notes: Array[MapNote] = []

var _radius: float = 1.0
var _centre: Vector2


func _init() -> void:
	resized.connect(_measure)


func _draw() -> void:
	if layout != null:
		notes.clear()
		_draw_layer()
		noted.emit()


## What is beyond the system's edge stays at the edge.
func to_map(place: Vector2) -> Vector2:
	return _centre + place.limit_length(_radius) * zoom


func stamp(texture: Texture2D, place: Vector2, width: float, colour: Color) -> void:
	draw_texture_rect(texture, _area_of(place, width), false, colour)


## Stamps a glyph that is [param width] wide on the minimap, and notes it.
func mark(
	kind: StringName,
	glyph: Texture2D,
	place: Vector2,
	width: float,
	colour: Color,
	title: String = ""
) -> void:
	stamp(glyph, place, width * glyph_scale, colour)
	note(kind, glyph, place, width * glyph_scale, colour, title)


func note(
	kind: StringName,
	glyph: Texture2D,
	place: Vector2,
	width: float,
	colour: Color,
	title: String = ""
) -> void:
	if not takes_notes:
		return
	var made: MapNote = MapNote.new()
	made.kind = kind
	made.glyph = glyph
	made.colour = colour
	made.place = place
	made.area = _area_of(place, width)
	made.title = title
	notes.append(made)


func _draw_layer() -> void:
	pass


func _area_of(place: Vector2, width: float) -> Rect2:
	return Rect2(to_map(place), Vector2.ZERO).grow(width / 2.0)


func _measure() -> void:
	_centre = size / 2.0
	zoom = (_centre.x - MARGIN * glyph_scale) / _radius
