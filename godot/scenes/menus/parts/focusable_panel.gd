class_name FocusablePanel
extends PanelContainer
## A row that shows the focus. It takes it so that keys and a pad can scroll through its list.


func _draw() -> void:
	if has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))
