class_name NameTag
extends WorldLabel
## A name in space, at the interface's size, with a bar for a hull that is not whole.

@export var colour: StringName = &"credits"

var _keeps_bar: bool = false
var _name_width: float = 0.0

@onready var _name: Label = $Body/Lines/Name
@onready var _bar: Control = $Body/Lines/Bar
@onready var _fill: ColorRect = $Body/Lines/Bar/Fill


func _ready() -> void:
	_name.self_modulate = HudStyle.colour(colour)
	_fill.color = HudStyle.colour(colour)


## A name that may be trimmed asks for no width, so it is measured here.
func extent() -> Rect2:
	var least: Rect2 = super()
	var spare: float = maxf(minf(_name_width, content.size.x) - least.size.x, 0.0) / 2.0
	return least.grow_individual(spare, 0.0, spare, 0.0)


func show_name(title: String, zoom: Vector2) -> void:
	visible = not title.is_empty()
	if title != _name.text:
		_name.text = title
		var size: int = _name.get_theme_font_size(&"font_size")
		var font: Font = _name.get_theme_font(&"font")
		_name_width = font.get_string_size(title, HORIZONTAL_ALIGNMENT_LEFT, -1.0, size).x
	scale = Vector2.ONE / zoom


## Gives the bar a size of its own, and shows it even when it is full.
func keep_bar(size: Vector2) -> void:
	_keeps_bar = true
	_bar.custom_minimum_size = size


func show_hull(share: float) -> void:
	_bar.visible = share < 1.0 or _keeps_bar
	_fill.scale.x = share
