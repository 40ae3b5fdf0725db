class_name ButtonPrompts
extends HBoxContainer
## A row that says what the buttons do on this screen.

@export var actions: Array[StringName] = []
## What each of [member actions] does, in English.
@export var item_texts: PackedStringArray
## Whether it is hidden from a player with a mouse or keyboard.
@export var pad_only: bool = false
@export var prompt_scene: PackedScene


func _ready() -> void:
	Options.device.changed.connect(_follow_device)
	_follow_device()
	show_prompts(actions, item_texts)


func show_prompts(shown: Array[StringName], texts: PackedStringArray) -> void:
	for prompt: Control in RowList.fill(self, prompt_scene, shown.size()):
		(prompt.get_node(^"Cap") as InputCap).action = shown[prompt.get_index()]
		(prompt.get_node(^"Text") as Label).text = texts[prompt.get_index()]


func _follow_device() -> void:
	if pad_only:
		visible = Options.device.is_pad()
