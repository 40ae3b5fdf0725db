class_name Figures
extends Node2D
## A short number, drawn figure by figure, as a [Label] would spend several times as long on
## shaping it. It starts at the origin, or ends there after a shield.

## From the middle of the figures down to their foot.
const BASELINE: float = 6.0
const HEIGHT: float = 17.0
const SHIELD_WIDTH: float = 20.0

@export var font: Font
@export var font_size: int = 18
@export var shield_icon: Sprite2D

var text: String = ""
var extent: Rect2

var _start: float = 0.0


func _draw() -> void:
	var theme: Theme = HudStyle.THEME
	var outline: int = theme.get_constant(&"outline_size", &"HudLabel")
	var outline_colour: Color = theme.get_color(&"font_outline_color", &"HudLabel")
	var item: RID = get_canvas_item()
	var pen: Vector2 = Vector2(_start, BASELINE)
	for index: int in text.length():
		var code: int = text.unicode_at(index)
		pen.x += font.draw_char_outline(item, pen, code, font_size, outline, outline_colour)
	pen.x = _start
	for index: int in text.length():
		pen.x += font.draw_char(item, pen, text.unicode_at(index), font_size)


func write(new_text: String, after_shield: bool) -> void:
	text = new_text
	var width: float = 0.0
	for index: int in text.length():
		width += font.get_char_size(text.unicode_at(index), font_size).x
	_start = -width if after_shield else 0.0
	shield_icon.visible = after_shield
	shield_icon.position.x = _start - SHIELD_WIDTH / 2.0
	extent = Rect2(_start, -HEIGHT / 2.0, width, HEIGHT)
	if after_shield:
		extent = extent.grow_side(SIDE_LEFT, SHIELD_WIDTH)
	queue_redraw()
