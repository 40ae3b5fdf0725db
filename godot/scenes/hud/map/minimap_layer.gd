class_name MinimapLayer
extends Control
## A layer of the minimap, which fits the system's disc into its own square.

## Room between the system's edge and the layer's, for the glyphs that stand there.
const MARGIN: float = 3.0

var layout: SystemLayout:
	set(new_layout):
		layout = new_layout
		_radius = layout.radius
		_measure()
## Map pixels for each world unit.
var zoom: float = 1.0

var _radius: float = 1.0
var _centre: Vector2


func _init() -> void:
	resized.connect(_measure)


## What is beyond the system's edge stays at the edge.
func to_map(place: Vector2) -> Vector2:
	return _centre + place.limit_length(_radius) * zoom


func stamp(texture: Texture2D, place: Vector2, width: float, colour: Color) -> void:
	var extent: Vector2 = Vector2(width, width)
	draw_texture_rect(texture, Rect2(to_map(place) - extent / 2.0, extent), false, colour)


func _measure() -> void:
	_centre = size / 2.0
	zoom = (_centre.x - MARGIN) / _radius
