extends Button
## A line of a menu. The focus follows the mouse, so that only one line is ever lit.


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and not disabled and not has_focus():
		grab_focus()
