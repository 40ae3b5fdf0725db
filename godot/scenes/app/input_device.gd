class_name InputDevice
extends Node
## Knows what the player last used, so that prompts and focus can follow it.

signal changed

enum Kind { MOUSE, KEYBOARD, PAD }

## A stick at rest drifts, and a desk that is knocked moves the mouse.
const LEAST_TILT: float = 0.5
const LEAST_TRAVEL: float = 3.0

var kind: Kind = Kind.MOUSE:
	set(value):
		if value != kind:
			kind = value
			changed.emit()


func _ready() -> void:
	# Unlike `_input`, this also sees the events that a screen takes.
	get_window().window_input.connect(_note)


func is_pad() -> bool:
	return kind == Kind.PAD


func _note(event: InputEvent) -> void:
	if event is InputEventJoypadButton:
		kind = Kind.PAD
	elif event is InputEventJoypadMotion:
		if absf((event as InputEventJoypadMotion).axis_value) >= LEAST_TILT:
			kind = Kind.PAD
	elif event is InputEventKey:
		kind = Kind.KEYBOARD
	elif event is InputEventMouseButton:
		kind = Kind.MOUSE
	elif event is InputEventMouseMotion:
		if (event as InputEventMouseMotion).relative.length() >= LEAST_TRAVEL:
			kind = Kind.MOUSE
