class_name RefitOverlay
extends Control
## A layer over the refit screen that Esc, or a click outside its panel, puts away.


# Before the screen's owner sees Esc, which would close the whole screen.
func _input(event: InputEvent) -> void:
	if is_visible_in_tree() and event.is_action_pressed(&"ui_cancel"):
		hide()
		get_viewport().set_input_as_handled()


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.pressed and click.button_index <= MOUSE_BUTTON_RIGHT:
		hide()
