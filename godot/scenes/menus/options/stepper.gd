class_name Stepper
extends Button
## Shows one of a few values between two arrows. Left and right step it, and so does a press.

signal stepped(by: int)

const PIP: Vector2 = Vector2(14, 2)
const PIP_GAP: float = 4.0
const PIP_INSET: float = 6.0
## A click this near to the left end steps back.
const BACK_ZONE: float = 56.0

var _index: int = 0
var _count: int = 0
var _press_way: int = 1


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouse = event as InputEventMouse
	_press_way = -1 if click != null and click.position.x < BACK_ZONE else 1
	var way: int = way_of(event)
	if way != 0:
		accept_event()
		Audio.play(&"ui_click")
		stepped.emit(way)


func _pressed() -> void:
	stepped.emit(_press_way)


func _draw() -> void:
	var accent: Color = get_theme_color(&"accent", &"Palette")
	var pitch: float = PIP.x + PIP_GAP
	var first: Vector2 = Vector2((size.x - pitch * _count + PIP_GAP) / 2.0, size.y - PIP_INSET)
	for pip: int in _count:
		var colour: Color = accent if pip == _index else Color(accent, 0.22)
		draw_rect(Rect2(first + Vector2(pitch * pip, 0), PIP), colour)


## -1 for a press of left, 1 for right, and otherwise 0.
static func way_of(event: InputEvent) -> int:
	var right: bool = event.is_action_pressed(&"ui_right", true)
	return int(right) - int(event.is_action_pressed(&"ui_left", true))


func show_item(words: String, index: int, count: int) -> void:
	text = words
	_index = index
	_count = count
	queue_redraw()
