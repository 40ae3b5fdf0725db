extends Node
## A map of any seed and level, and the way into that system.


func _on_controls_changed(preview: Preview) -> void:
	(%Play as Button).disabled = preview.layout == null


func _on_play_pressed() -> void:
	Playtest.play(%SystemGenerator)
