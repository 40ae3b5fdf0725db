class_name StatRow
extends HBoxContainer
## A labelled number, with its roll and its difference from another if it has them.

@onready var _title: Label = %Title
@onready var _roll: ProgressBar = %Roll
@onready var _value: Label = %Value
@onready var _change: Label = %Change


func show_line(line: StatLine) -> void:
	_title.text = line.label
	_value.text = line.text
	# A difference needs the room that the roll would take.
	_roll.visible = line.roll >= 0.0 and line.verdict == 0
	_roll.value = line.roll
	_change.visible = line.verdict != 0
	_change.text = ("▲" if line.verdict > 0 else "▼") + line.change_text
	_change.theme_type_variation = &"SmallGoodLabel" if line.verdict > 0 else &"SmallBadLabel"
