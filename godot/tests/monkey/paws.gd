extends Node
## Random input. It leans towards what is on screen and what is bound, or little would ever happen.

const SIZES: Array[Vector2i] = [
	Vector2i(1024, 600), Vector2i(1280, 720), Vector2i(1025, 1001), Vector2i(1920, 1080)
]
const BUTTONS: Array[MouseButton] = [
	MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN
]
const MODIFIERS: Array[Key] = [KEY_SHIFT, KEY_CTRL, KEY_ALT]
## How much likelier a move is where it means most: a held key in flight, a drag among items.
const FAVOUR := 4.0
const TEXT := "ABCXYZ0129 ./[]%{}:?"
const ACTIONS: Array[StringName] = [
	&"ui_accept", &"ui_cancel", &"ui_up", &"ui_down", &"ui_left", &"ui_right", &"ui_focus_next"
]

var _weights: Dictionary[Callable, float] = {
	_click: 30,
	_double_click: 4,
	_drag: 14,
	_point: 4,
	_action: 30,
	_key: 5,
	_pad: 6,
	_hold: 3,
	_wait: 2,
	_resize: 1,
	_lose_focus: 0.5,
}
var _dice := RandomNumberGenerator.new()
var _actions: Array = ACTIONS + InputMap.get_actions().filter(_is_the_games)

@onready var _devices := SimulatedDevices.new(get_window())


## Makes one move, and says what it was.
func move() -> String:
	_dice.seed = randi()
	_devices.take_focus()
	var weights := _weights.duplicate()
	var targets := _targets()
	if targets.is_empty():
		weights[_hold] *= FAVOUR * 2.0
	elif targets.any(_holds_an_item):
		weights[_drag] *= FAVOUR
		weights[_double_click] *= FAVOUR
	var deed: Callable = weights.keys()[_dice.rand_weighted(weights.values())]
	var detail: String = await deed.call()
	await _frames(1)
	return "%s: %s" % [deed.get_method().trim_prefix("_").replace("_", " "), detail]


func _click() -> String:
	var target := await _point()
	var button: MouseButton = MOUSE_BUTTON_LEFT if randf() < 0.8 else BUTTONS.pick_random()
	var modifier: Key = MODIFIERS.pick_random()
	_devices.key(modifier, randf() < 0.1)
	_devices.button(button, true)
	await _frames(randi_range(0, 1))
	_devices.button(button, false)
	_devices.key(modifier, false)
	return "%s, button %d" % [target, button]


func _double_click() -> String:
	var target := await _point(_holds_an_item)
	_devices.press_twice(MOUSE_BUTTON_LEFT)
	_devices.button(MOUSE_BUTTON_LEFT, false)
	return target


func _drag() -> String:
	var from := await _point(_holds_an_item)
	_devices.button(MOUSE_BUTTON_LEFT, true)
	await _point()
	var upset := ""
	if randf() < 0.2:
		upset = await [_action, _action, _pad, _resize, _lose_focus].pick_random().call()
	var to := await _point(func(control: Control) -> bool: return control is DropTarget)
	_devices.button(MOUSE_BUTTON_LEFT, false)
	return "%s to %s %s" % [from, to, upset]


## Moves the pointer, most often to somewhere on a control, and names the place.
func _point(favoured := Callable()) -> String:
	var targets := _targets()
	if favoured.is_valid() and targets.any(favoured) and randf() < 0.85:
		targets = targets.filter(favoured)
	var spot := Vector2(randf(), randf())
	var place := spot * Vector2(get_window().size)
	var title := str(place.round())
	if not targets.is_empty() and randf() < 0.9:
		var control: Control = targets.pick_random()
		var to_window := get_viewport().get_screen_transform()
		place = to_window * control.get_global_transform_with_canvas() * (spot * control.size)
		title = control.name
	_devices.move(place)
	await _frames(1)
	return title


## Presses one of the keys or buttons that an action is bound to now.
func _action(frames := 1) -> String:
	var action: StringName = _actions.pick_random()
	var bound := InputMap.action_get_events(action)
	if bound.is_empty():
		return "%s, unbound" % action
	var event: InputEvent = bound.pick_random()
	if event is InputEventKey:
		await _tap(event.physical_keycode if event.physical_keycode else event.keycode, frames)
	elif event is InputEventMouseButton:
		_devices.button(event.button_index, true)
		await _frames(frames)
		_devices.button(event.button_index, false)
	else:
		await _send_pad(event.duplicate(), frames)
	return "%s by %s" % [action, event.as_text().left(24)]


func _hold() -> String:
	return await _action(randi_range(5, 40))


func _key() -> String:
	var special := randi_range(KEY_ESCAPE, KEY_F12)
	# That one would end the run, and leave a game without a monkey behind.
	if special == DebugTools.RESTART_KEY:
		special = DebugTools.OVERLAY_KEY
	var key := special if randf() < 0.4 else TEXT.unicode_at(randi() % TEXT.length())
	await _tap(key, 1)
	return OS.get_keycode_string(key)


func _pad() -> String:
	var event: InputEvent = InputEventJoypadButton.new()
	event.button_index = randi_range(JOY_BUTTON_A, JOY_BUTTON_DPAD_RIGHT)
	if randf() < 0.5:
		event = InputEventJoypadMotion.new()
		event.axis = randi_range(JOY_AXIS_LEFT_X, JOY_AXIS_TRIGGER_RIGHT)
		event.axis_value = randf_range(-1.0, 1.0)
	await _send_pad(event, randi_range(1, 6))
	return event.as_text().left(24)


func _wait() -> String:
	await _frames(randi_range(10, 90))
	return ""


func _resize() -> String:
	_devices.resize(SIZES.pick_random())
	return str(get_window().size)


func _lose_focus() -> String:
	get_tree().notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await _frames(2)
	get_tree().notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	return "focus lost"


func _tap(key: Key, frames: int) -> void:
	_devices.key(key, true)
	await _frames(frames)
	_devices.key(key, false)


func _send_pad(press: InputEvent, frames: int) -> void:
	press.device = 0
	var release: InputEvent = press.duplicate()
	if press is InputEventJoypadButton:
		press.pressed = true
		release.pressed = false
	else:
		release.axis_value = 0.0
	Input.parse_input_event(press)
	await _frames(frames)
	Input.parse_input_event(release)


## What could be clicked on the screen that is on top.
func _targets() -> Array[Control]:
	var targets: Array[Control] = []
	var scene := get_tree().current_scene
	var screens: ScreenStack = scene.menus.screens if scene is Game else null
	screens = scene.screens if scene is Title else screens
	if screens != null and not screens.is_empty():
		_gather(screens.top(), targets)
	return targets


func _gather(node: Node, targets: Array[Control]) -> void:
	if node is not Control or not node.visible:
		return
	if node is BaseButton or node is TabBar or node.focus_mode == Control.FOCUS_ALL:
		targets.append(node)
	elif node is DropTarget:
		targets.append(node)
	for child in node.get_children(true):
		_gather(child, targets)


func _frames(count: int) -> void:
	for _frame in count:
		await get_tree().process_frame


static func _holds_an_item(control: Control) -> bool:
	return control is ItemSlot and control.item != null


static func _is_the_games(action: StringName) -> bool:
	return not action.begins_with("ui_")
