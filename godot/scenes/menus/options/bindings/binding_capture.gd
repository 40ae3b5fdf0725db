class_name BindingCapture
extends Screen
## Waits for the key or button to put in one slot of an action.
##
## Esc, the pad's Start and its own buttons get out of it, and nothing below it sees a press.

const PRESS_TILT: float = 0.6
const RELEASE_TILT: float = 0.3

var _action: StringName
var _slot: StringName
## The axes that were tilted when it opened, which count only once they have been let go.
var _busy_axes: Array[int] = []

@onready var _title: Label = %Title
@onready var _request: Label = %Request
@onready var _refusal: Label = %Refusal
@onready var _clear: Button = %Clear


func _ready() -> void:
	_clear.pressed.connect(_bind.bind(&""))
	for axis: int in JOY_AXIS_SDL_MAX:
		if absf(Input.get_joy_axis(Options.device.pad, axis as JoyAxis)) > RELEASE_TILT:
			_busy_axes.append(axis)


func _input(event: InputEvent) -> void:
	if not _is_press(event) or _is_on_own_button(event):
		return
	get_viewport().set_input_as_handled()
	var input: StringName = GameSettings.input_of(event)
	var fits: bool = ActionEvents.is_from_pad(event) == (_slot == &"pad")
	if input in [&"escape", &"pad_start"] or (not fits and event.is_action(&"ui_cancel")):
		dismiss()
	elif not fits:
		_refusal.text = tr("That is on another device.")
	elif input.is_empty():
		_refusal.text = tr("That one cannot be used.")
	else:
		_bind(input)


## [param title] is the action's translated name.
func ask_for(action: StringName, slot: StringName, title: String) -> void:
	_action = action
	_slot = slot
	_title.text = title
	# A pad's buttons are all candidates here, so it cannot press these two.
	back_button.visible = not Options.device.is_pad()
	var is_bound: bool = not Options.settings.get_binding(action, slot).is_empty()
	_clear.visible = back_button.visible and is_bound
	if slot == &"pad":
		_request.text = tr("Press a button, pull a trigger or tilt a stick")
	else:
		_request.text = tr("Press a key or a mouse button")


func _bind(input: StringName) -> void:
	if Options.set_binding(_action, _slot, input):
		Audio.play(&"ui_click")
		stack.remove(self)


func _is_press(event: InputEvent) -> bool:
	var motion: InputEventJoypadMotion = event as InputEventJoypadMotion
	if motion == null:
		return event.is_pressed() and not event.is_echo() and event is not InputEventAction
	if absf(motion.axis_value) <= RELEASE_TILT:
		_busy_axes.erase(motion.axis)
	return absf(motion.axis_value) >= PRESS_TILT and motion.axis not in _busy_axes


func _is_on_own_button(event: InputEvent) -> bool:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click == null or click.button_index != MOUSE_BUTTON_LEFT:
		return false
	return get_viewport().gui_get_hovered_control() in [_clear, back_button]
