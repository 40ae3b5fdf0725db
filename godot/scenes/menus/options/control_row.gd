extends HBoxContainer
## What some input actions do, and their keys on the player's keyboard.

@export var title: String
## With none, it stands for the mouse itself.
@export var actions: Array[StringName] = []

@onready var _title: Label = %Title
@onready var _keys: Label = %Keys


func _ready() -> void:
	_title.text = title
	visibility_changed.connect(_show_keys)
	_show_keys()


func _show_keys() -> void:
	var labels: PackedStringArray = []
	for action: StringName in actions:
		labels.append(InputLabels.of(action))
	_keys.text = tr("Mouse") if labels.is_empty() else "  ".join(labels)
