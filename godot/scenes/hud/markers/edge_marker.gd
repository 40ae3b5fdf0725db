class_name EdgeMarker
extends Node2D
## An open pointer round a glyph, which points at something out of sight. It has no closed outline,
## as all that lies in space has. Its parts have depths of their own, so that the same part of all
## markers is drawn in one batch.

var look: MarkerLook

var _colour: Color
var _shown_number: float = -1.0

@onready var caption: Label = $Tag/Caption
@onready var pointer: Node2D = $Badge/Pointer
@onready var _tag: Node2D = $Tag
@onready var _badge: Node2D = $Badge
@onready var _frame: Sprite2D = $Badge/Pointer/Frame
@onready var _chevrons: Sprite2D = $Badge/Pointer/Chevrons
@onready var _glyph: Sprite2D = $Badge/Glyph


func dress(new_look: MarkerLook) -> void:
	look = new_look
	_shown_number = -1.0
	_glyph.texture = look.glyph
	_frame.visible = look.glyph != null
	_chevrons.visible = look.glyph == null
	_colour = HudStyle.colour(look.colour)
	_badge.modulate = _colour
	_badge.scale = Vector2(look.scale, look.scale)
	_tag.visible = look.caption != MarkerLook.Caption.NONE
	modulate.a = HudStyle.opacity(look.opacity)


## [param mark] is one of [member EdgeLayout.marks], and [param glare] whitens a warning.
func place(mark: Vector4, glare: float) -> void:
	position = Vector2(mark.x, mark.y)
	pointer.rotation = mark.z
	if look.flashes:
		_badge.modulate = _colour.lerp(Color.WHITE, glare)
	if look.caption != MarkerLook.Caption.NONE:
		var inward: Vector2 = Vector2(
			1.0 if cos(mark.z) < 0.0 else -1.0, 1.0 if mark.z < 0.0 else -1.0
		)
		_tag.position = look.caption_offset * inward
		_write(mark.w)


func _write(number: float) -> void:
	var is_distance: bool = look.caption == MarkerLook.Caption.DISTANCE
	var rounded: float = snappedf(number, 100.0 if is_distance else 1.0)
	if rounded != _shown_number:
		_shown_number = rounded
		caption.text = HudStyle.distance(rounded) if is_distance else Numbers.compact(rounded)
