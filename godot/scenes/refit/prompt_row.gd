class_name PromptRow
extends HBoxContainer
## What the keys or the pad's buttons would do now.

const PROMPT: PackedScene = preload("res://scenes/refit/prompt.tscn")


## [param prompts] has a translated verb for each input action.
func show_prompts(prompts: Dictionary[StringName, String]) -> void:
	var actions: Array[StringName] = prompts.keys()
	for prompt: Control in Rows.fill(self, PROMPT, actions.size()):
		var action: StringName = actions[prompt.get_index()]
		(prompt.get_node(^"%Key") as HudKeyCap).action = action
		(prompt.get_node(^"%Verb") as Label).text = prompts[action]
