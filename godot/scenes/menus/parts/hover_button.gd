class_name HoverButton
extends Button
## Takes the focus when the mouse moves over it, so that only one button of a menu is ever lit.


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and not disabled and not has_focus():
		grab_focus()
