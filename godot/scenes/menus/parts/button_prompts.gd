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


func show_prompts(new_actions: Array[StringName], texts: PackedStringArray) -> void:
	actions = new_actions
	item_texts = texts
	while get_child_count() < actions.size():
		add_child(prompt_scene.instantiate())
	for index: int in get_child_count():
		var prompt: Control = get_child(index)
		prompt.visible = index < actions.size()
		if prompt.visible:
			(prompt.get_node(^"Cap") as InputCap).action = actions[index]
			(prompt.get_node(^"Text") as Label).text = texts[index]


func _follow_device() -> void:
	if pad_only:
		visible = Options.device.is_pad()
