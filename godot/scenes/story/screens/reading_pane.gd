class_name ReadingPane
extends RichTextLabel
## Plain text that keys and a pad can scroll. At either end they move the focus on instead.

@export var pixels_a_press: float = 72.0


func _gui_input(event: InputEvent) -> void:
	var steps: int = (
		int(event.is_action_pressed(&"ui_down", true))
		- int(event.is_action_pressed(&"ui_up", true))
	)
	if steps == 0:
		return
	accept_event()
	var bar: VScrollBar = get_v_scroll_bar()
	var before: float = bar.value
	bar.value += steps * pixels_a_press
	var beyond: Control = find_valid_focus_neighbor(SIDE_BOTTOM if steps > 0 else SIDE_TOP)
	if bar.value == before and beyond != null:
		beyond.grab_focus()
