class_name StoryButton
extends Button
## A choice or a topic, in a pack's own words.

## How long [method take_focus_gently] keeps it deaf.
@export var guard_seconds: float = 0.35


## Takes the focus, but lets a press that is already on its way go by.
func take_focus_gently() -> void:
	disabled = true
	grab_focus()
	create_tween().tween_callback(set_disabled.bind(false)).set_delay(guard_seconds)
