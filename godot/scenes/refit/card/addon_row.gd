class_name AddonRow
extends HBoxContainer
## An addon, with the range that it was rolled in and its place there.

@onready var _text: Label = %Text
@onready var _range: Label = %Range
@onready var _roll: ProgressBar = %Roll


func show_line(line: StatLine) -> void:
	_text.text = line.text
	_range.text = line.range_text
	_roll.visible = line.roll >= 0.0
	_roll.value = line.roll
