class_name RefitOverlay
extends Control
## A layer over the refit screen that Esc, or a click outside its panel, puts away. It keeps the
## focus to itself, and gives it back afterwards.

const FADE_SECONDS: float = 0.1

## What it covers.
@export var behind: Control

var _first: Control
var _opener: Control


func _notification(what: int) -> void:
	if what == NOTIFICATION_VISIBILITY_CHANGED and _first and not visible:
		_first = null
		behind.focus_behavior_recursive = FOCUS_BEHAVIOR_INHERITED
		Pointer.focus(_opener)


# Before the screen's owner sees Esc, which would close the whole screen.
func _input(event: InputEvent) -> void:
	if Pointer.can_focus(_first) and event.is_action_pressed(&"ui_cancel"):
		hide()
		get_viewport().set_input_as_handled()


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.pressed and click.button_index <= MOUSE_BUTTON_RIGHT:
		hide()


## Shows the layer with the focus on [param first].
func present(first: Control) -> void:
	_opener = get_viewport().gui_get_focus_owner()
	_first = first
	behind.focus_behavior_recursive = FOCUS_BEHAVIOR_DISABLED
	show()
	Pointer.focus(first)
	create_tween().tween_property(self, ^"modulate:a", 1.0, FADE_SECONDS).from(0.0)
