class_name InputLabels
extends RefCounted
## Names and pictures an action's binding on the device in use. Whatever shows one should refresh
## on [signal Options.changed] and [signal InputDevice.changed], as [InputCap] does.

const THRUSTS: Array[StringName] = [&"thrust_up", &"thrust_left", &"thrust_down", &"thrust_right"]
const WAYS: Array[String] = ["up", "left", "down", "right"]


## The label of the action's first binding on this device, or "" if it has none.
static func of(action: StringName) -> String:
	return InputNames.label(binding_of(action))


## A white picture of that binding if it is a main mouse button or on a pad, or null.
static func glyph_of(action: StringName) -> Texture2D:
	return InputNames.glyph(binding_of(action))


## The picture of the stick whose four ways are bound to thrust, or null.
static func glyph_of_thrust() -> Texture2D:
	var inputs: Array = THRUSTS.map(_input_of)
	for stick: String in ["left_stick", "right_stick"]:
		if inputs == WAYS.map(func(way: String) -> String: return stick + "_" + way):
			return InputNames.pad_glyph(stick)
	return null


## Null if the action has no binding on this device.
static func binding_of(action: StringName) -> InputEvent:
	if not InputMap.has_action(action):
		return null
	for event: InputEvent in InputMap.action_get_events(action):
		if ActionEvents.is_from_pad(event) == Options.device.is_pad():
			return event
	return null


static func _input_of(action: StringName) -> String:
	var event: InputEvent = binding_of(action)
	return "" if event == null else String(GameSettings.input_of(event))
