class_name SimulatedDevices
extends Devices
## Input made inside the engine, for headless runs and for systems without X11.

var _pointer := Vector2.ZERO
var _buttons := 0
var _keys: Dictionary[Key, bool] = {}
var _entered := false


func has_focus() -> bool:
	return _entered


func take_focus() -> void:
	# Controls ignore a pointer that has not entered the window.
	_window.notification(Node.NOTIFICATION_VP_MOUSE_ENTER)
	_entered = true


func move(point: Vector2i) -> void:
	# On a desktop, `get_mouse_position` asks the system.
	if DisplayServer.has_feature(DisplayServer.FEATURE_MOUSE_WARP):
		DisplayServer.warp_mouse(point)
	var event := InputEventMouseMotion.new()
	event.relative = Vector2(point) - _pointer
	event.screen_relative = event.relative
	_pointer = point
	_send_mouse(event)


func button(index: MouseButton, pressed: bool) -> void:
	_send_button(index, pressed, false)


func press_twice(index: MouseButton) -> void:
	_send_button(index, true, false)
	_send_button(index, false, false)
	_send_button(index, true, true)


func key(physical: Key, pressed: bool) -> void:
	_keys[physical] = pressed
	var event := InputEventKey.new()
	event.physical_keycode = physical
	event.keycode = physical
	event.key_label = physical
	event.pressed = pressed
	if physical < KEY_SPECIAL:
		var character := char(physical)
		event.unicode = ord(character if _keys.get(KEY_SHIFT, false) else character.to_lower())
	_send(event)


func resize(size: Vector2i) -> void:
	_window.size = size


func _send_button(index: MouseButton, pressed: bool, double_click: bool) -> void:
	var bit := 1 << (index - 1)
	_buttons = _buttons | bit if pressed else _buttons & ~bit
	var event := InputEventMouseButton.new()
	event.button_index = index
	event.pressed = pressed
	event.double_click = double_click
	_send_mouse(event)


func _send_mouse(event: InputEventMouse) -> void:
	event.position = _pointer
	event.global_position = _pointer
	event.button_mask = _buttons
	_send(event)


func _send(event: InputEventWithModifiers) -> void:
	event.shift_pressed = _keys.get(KEY_SHIFT, false)
	event.ctrl_pressed = _keys.get(KEY_CTRL, false)
	event.alt_pressed = _keys.get(KEY_ALT, false)
	Input.parse_input_event(event)
