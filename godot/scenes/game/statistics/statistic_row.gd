class_name StatisticRow
extends HBoxContainer
## One statistic: its name and its value, and between them a bar if it is a part of a whole.

## In English.
@export var title: String
## For a bar: a colour of the Theme's palette.
@export var colour: StringName

## Already translated and formatted.
var value: String:
	set(new_value):
		value = new_value
		(%Value as Label).text = value

@onready var _bar: ProgressBar = %Bar


func _ready() -> void:
	(%Title as Label).text = title
	_bar.visible = not colour.is_empty()


func show_part(count: int, most: int) -> void:
	value = Numbers.compact(count)
	_bar.value = HudStyle.share(count, most)
	_bar.self_modulate = HudStyle.colour(colour)
