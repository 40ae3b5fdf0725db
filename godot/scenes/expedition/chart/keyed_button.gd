class_name KeyedButton
extends MarginContainer
## A button that shows the key which presses it.

@export var action: StringName:
	set(value):
		action = value
		if is_node_ready():
			(%Cap as InputCap).action = action

@onready var button: Button = %Button


func _ready() -> void:
	(%Cap as InputCap).action = action


## It is lit if [param is_pressing], which is when something waits behind it.
func show_words(words: String, is_pressing: bool) -> void:
	%Words.text = words
	%Words.theme_type_variation = &"SmallGoodLabel" if is_pressing else &"SmallValueLabel"
	button.theme_type_variation = &"NativeButton" if is_pressing else &""
