class_name NameTag
extends Node2D
## A name in space, at the interface's size, with a bar for a hull that is not whole.

@export var colour: StringName = &"credits"

var _keeps_bar: bool = false

@onready var _name: Label = $Lines/Name
@onready var _bar: Control = $Lines/Bar
@onready var _fill: ColorRect = $Lines/Bar/Fill


func _ready() -> void:
	_name.self_modulate = HudStyle.colour(colour)
	_fill.color = HudStyle.colour(colour)


func show_name(title: String, zoom: Vector2) -> void:
	visible = not title.is_empty()
	_name.text = title
	scale = Vector2.ONE / zoom


## Gives the bar a size of its own, and shows it even when it is full.
func keep_bar(size: Vector2) -> void:
	_keeps_bar = true
	_bar.custom_minimum_size = size


func show_hull(share: float) -> void:
	_bar.visible = share < 1.0 or _keeps_bar
	_fill.scale.x = share
