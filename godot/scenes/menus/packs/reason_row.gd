class_name ReasonRow
extends PanelContainer
## One reason. It takes the focus, so that keys and a pad can scroll through a long list.

@onready var label: Label = %Text


func _ready() -> void:
	focus_entered.connect(queue_redraw)
	focus_exited.connect(queue_redraw)


func _draw() -> void:
	if has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))
