class_name X11Devices
extends Devices
## Real input, which xdotool has the X server send as it would a player's.

## Godot takes two presses for a double click if they are closer than this in time and place.
const DOUBLE_CLICK_MSEC := 400
const DOUBLE_CLICK_PIXELS := 5

const BUTTONS: Dictionary[MouseButton, int] = {
	MOUSE_BUTTON_LEFT: 1,
	MOUSE_BUTTON_MIDDLE: 2,
	MOUSE_BUTTON_RIGHT: 3,
	MOUSE_BUTTON_WHEEL_UP: 4,
	MOUSE_BUTTON_WHEEL_DOWN: 5,
	MOUSE_BUTTON_WHEEL_LEFT: 6,
	MOUSE_BUTTON_WHEEL_RIGHT: 7,
	MOUSE_BUTTON_XBUTTON1: 8,
	MOUSE_BUTTON_XBUTTON2: 9,
}

## Runs of keys with consecutive X key codes, by the first one's code. A code names a place on the
## keyboard, whatever the layout.
const CHARACTER_RUNS: Dictionary[int, String] = {
	10: "1234567890-=", 24: "QWERTYUIOP[]", 38: "ASDFGHJKL;'`", 51: "\\ZXCVBNM,./"
}
const KEY_RUNS: Dictionary[int, Array] = {
	9: [KEY_ESCAPE],
	22: [KEY_BACKSPACE, KEY_TAB],
	36: [KEY_ENTER, KEY_CTRL],
	50: [KEY_SHIFT],
	64: [KEY_ALT, KEY_SPACE, KEY_CAPSLOCK],
	67: [KEY_F1, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10],
	95: [KEY_F11, KEY_F12],
	110: [KEY_HOME, KEY_UP, KEY_PAGEUP, KEY_LEFT, KEY_RIGHT, KEY_END, KEY_DOWN, KEY_PAGEDOWN],
	118: [KEY_INSERT, KEY_DELETE],
}

# The test before may just have clicked here. Static variables would know, but with them Godot
# leaks scripts at exit.
var _released_at_msec := Time.get_ticks_msec()
var _pressed_at := DisplayServer.mouse_get_position()
var _id := str(DisplayServer.window_get_native_handle(DisplayServer.WINDOW_HANDLE))
var _focus_taken := false


func has_focus() -> bool:
	return _focus_taken and _window.has_focus()


func take_focus() -> void:
	# Without a window manager, nothing else gives a window the keyboard.
	_xdotool(["windowfocus", _id])
	_focus_taken = true


func move(point: Vector2i) -> void:
	# A move to where the pointer already is would send no event.
	if DisplayServer.mouse_get_position() - DisplayServer.window_get_position() == point:
		_xdotool(["mousemove", "--window", _id, absi(point.x - 1), point.y])
	_xdotool(["mousemove", "--window", _id, point.x, point.y])


func button(index: MouseButton, pressed: bool) -> void:
	if pressed:
		await _outwait_double_click()
	else:
		_released_at_msec = Time.get_ticks_msec()
	_xdotool(["mousedown" if pressed else "mouseup", BUTTONS[index]])


func press_twice(index: MouseButton) -> void:
	await _outwait_double_click()
	# Sent within one frame, since a slow frame could outlast the double-click time.
	var number := BUTTONS[index]
	_xdotool(["mousedown", number, "mouseup", number, "mousedown", number])


func key(physical: Key, pressed: bool) -> void:
	# Padded, or xdotool would read code 9 as the digit's key.
	_xdotool(["keydown" if pressed else "keyup", "--delay", 0, "%03d" % _code_of(physical)])


func resize(size: Vector2i) -> void:
	_xdotool(["windowsize", _id, size.x, size.y])


func _outwait_double_click() -> void:
	var pointer := DisplayServer.mouse_get_position()
	if pointer.distance_to(_pressed_at) <= DOUBLE_CLICK_PIXELS:
		while Time.get_ticks_msec() - _released_at_msec <= DOUBLE_CLICK_MSEC:
			await _window.get_tree().process_frame
	_pressed_at = pointer


static func _code_of(physical: Key) -> int:
	for first: int in KEY_RUNS:
		if physical in KEY_RUNS[first]:
			return first + KEY_RUNS[first].find(physical)
	for first: int in CHARACTER_RUNS:
		if physical < KEY_SPECIAL and char(physical) in CHARACTER_RUNS[first]:
			return first + CHARACTER_RUNS[first].find(char(physical))
	push_error("No X key code is listed for %s" % OS.get_keycode_string(physical))
	return 0


static func _xdotool(arguments: Array) -> void:
	var words := PackedStringArray(arguments.map(str))
	var output: Array[String] = []
	if OS.execute("xdotool", words, output, true) != 0:
		push_error("xdotool %s failed: %s" % [" ".join(words), "".join(output)])
