class_name InputDevice
extends Node
## Knows what the player last used, so that prompts, focus and the cursor can follow it.

signal changed
## The pad in use has been unplugged, or its battery has run out.
signal pad_lost

enum Kind { MOUSE, KEYBOARD, PAD }

## A stick at rest drifts, and a desk that is knocked moves the mouse.
const LEAST_TILT: float = 0.5
const LEAST_TRAVEL: float = 3.0
const PLAYSTATION_NAMES: Array[String] = [
	"ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense"
]

var kind: Kind = Kind.MOUSE:
	set(value):
		if value != kind:
			kind = value
			aims_by_stick = is_pad() or (aims_by_stick and kind == Kind.KEYBOARD)
			changed.emit()
## The index of the pad that was last used.
var pad: int = 0
var is_playstation: bool = false
## Whether the aim actions, and not the cursor, point the ship. The cursor is hidden meanwhile.
var aims_by_stick: bool = false:
	set(value):
		if value != aims_by_stick:
			aims_by_stick = value
			Input.mouse_mode = Input.MOUSE_MODE_HIDDEN if value else Input.MOUSE_MODE_VISIBLE


func _ready() -> void:
	# Unlike `_input`, this also sees the events that a screen takes.
	get_window().window_input.connect(_note)
	Input.joy_connection_changed.connect(_on_connection_changed)


func is_pad() -> bool:
	return kind == Kind.PAD


func _note(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		if (event as InputEventMouseMotion).relative.length() >= LEAST_TRAVEL:
			aims_by_stick = false
			kind = Kind.MOUSE
	elif event is InputEventJoypadMotion:
		if absf((event as InputEventJoypadMotion).axis_value) >= LEAST_TILT:
			_use_pad(event.device)
	elif not event.is_pressed():
		return
	elif event is InputEventJoypadButton:
		_use_pad(event.device)
	elif event is InputEventKey:
		kind = Kind.KEYBOARD
	elif event is InputEventMouseButton:
		kind = Kind.MOUSE


func _use_pad(index: int) -> void:
	if is_pad() and index == pad:
		return
	pad = index
	is_playstation = PLAYSTATION_NAMES.any(Input.get_joy_name(pad).containsn)
	if is_pad():
		changed.emit()
	kind = Kind.PAD


func _on_connection_changed(index: int, connected: bool) -> void:
	if connected or not is_pad() or index != pad:
		return
	# A pad that is gone sends no releases.
	for action: StringName in InputMap.get_actions():
		if Input.get_action_raw_strength(action) > 0.0:
			Input.action_release(action)
	kind = Kind.MOUSE
	pad_lost.emit()
