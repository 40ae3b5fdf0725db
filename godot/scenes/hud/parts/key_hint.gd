class_name HudKeyHint
extends PanelContainer
## A key, and what pressing it is good for.

@export var action: StringName
@export var text: String:
	set(new_text):
		text = new_text
		if is_node_ready():
			_label.text = text

@onready var _label: Label = %Text
@onready var _key: InputCap = %KeyCap


func _ready() -> void:
	_key.action = action
	_label.text = text
