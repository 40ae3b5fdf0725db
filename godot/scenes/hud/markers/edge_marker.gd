class_name EdgeMarker
extends Node2D
## A badge with an arrow, which points at something out of sight.

## The room that it takes round its centre, before scaling.
@export var radius: float = 26.0
@export var bare_radius: float = 14.0
## How far inward of its centre the caption stands, on each axis.
@export var caption_offset: Vector2 = Vector2(18.0, 26.0)

var direction: Vector2 = Vector2.RIGHT

@onready var caption: Label = $Caption
@onready var _badge: Node2D = $Badge
@onready var _pointer: Node2D = $Badge/Pointer
@onready var _plate: Sprite2D = $Badge/Plate
@onready var _arrow: Sprite2D = $Badge/Pointer/Arrow
@onready var _arrowhead: Sprite2D = $Badge/Pointer/Arrowhead
@onready var _glyph: Sprite2D = $Badge/Glyph


## With no glyph it is a bare arrowhead, which a crowd of markers can afford.
func dress(glyph: Texture2D, colour: Color, badge_scale: float, text: String = "") -> void:
	_glyph.texture = glyph
	_plate.visible = glyph != null
	_arrow.visible = glyph != null
	_arrowhead.visible = glyph == null
	_badge.modulate = colour
	_badge.scale = Vector2(badge_scale, badge_scale)
	caption.text = text
	caption.modulate.a = colour.a


func clearance() -> float:
	return (radius if _plate.visible else bare_radius) * _badge.scale.x


func place(at: Vector2, towards: Vector2) -> void:
	position = at
	direction = towards
	_pointer.rotation = towards.angle()
	if not caption.text.is_empty():
		caption.reset_size()
		var offset: Vector2 = caption_offset * _badge.scale + Vector2(caption.size.x / 2.0, 0.0)
		# Dividing by the longer axis keeps the caption's corners off the badge.
		var inward: Vector2 = -towards / maxf(absf(towards.x), absf(towards.y))
		caption.position = (inward * offset - caption.size / 2.0).round()
