class_name InputLabels
extends RefCounted
## Names the key or mouse button of an input action as the player's keyboard layout prints it.

const SHORT_NAMES: Dictionary[Key, String] = {
	KEY_ESCAPE: "Esc", KEY_LEFT: "←", KEY_UP: "↑", KEY_RIGHT: "→", KEY_DOWN: "↓"
}


## The label of the action's first binding, or an empty string if it has none.
static func of(action: StringName) -> String:
	var event: InputEvent = _first_binding(action)
	if event is InputEventKey:
		return _key_name(event as InputEventKey)
	if event is InputEventMouseButton:
		return _button_name((event as InputEventMouseButton).button_index)
	return ""


## A picture of the action's first binding if that is a main mouse button, or null.
static func glyph_of(action: StringName) -> Texture2D:
	var click: InputEventMouseButton = _first_binding(action) as InputEventMouseButton
	if click == null or click.button_index > MOUSE_BUTTON_RIGHT:
		return null
	return Icons.glyph(&"mouse_left" if click.button_index == MOUSE_BUTTON_LEFT else &"mouse_right")


static func _first_binding(action: StringName) -> InputEvent:
	if not InputMap.has_action(action):
		return null
	var events: Array[InputEvent] = InputMap.action_get_events(action)
	return null if events.is_empty() else events[0]


static func _key_name(event: InputEventKey) -> String:
	var key: Key = event.keycode if event.physical_keycode == KEY_NONE else event.physical_keycode
	# Digits keep their names: AZERTY prints them on the same keys, but above other signs.
	var is_digit: bool = key >= KEY_0 and key <= KEY_9
	var has_layout: bool = DisplayServer.get_name() != "headless"
	if event.physical_keycode != KEY_NONE and has_layout and not is_digit and key < KEY_SPECIAL:
		key = DisplayServer.keyboard_get_label_from_physical(key)
	return SHORT_NAMES.get(key, OS.get_keycode_string(key))


static func _button_name(button: MouseButton) -> String:
	match button:
		MOUSE_BUTTON_LEFT:
			return TranslationServer.translate("LMB")
		MOUSE_BUTTON_RIGHT:
			return TranslationServer.translate("RMB")
	return TranslationServer.translate("Mouse %d") % button
