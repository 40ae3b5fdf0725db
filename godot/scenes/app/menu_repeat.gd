class_name MenuRepeat
extends Node
## Moves the focus by the left stick, and repeats a held stick or D-pad as a keyboard repeats a key.
## It sends [code]ui_up[/code] and its like as [InputEventAction], while some control has the focus.

const STICK: Array[JoyAxis] = [JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y]
const WAYS: Dictionary[StringName, Vector2] = {
	&"ui_up": Vector2.UP,
	&"ui_down": Vector2.DOWN,
	&"ui_left": Vector2.LEFT,
	&"ui_right": Vector2.RIGHT,
}
## The gap between them keeps a trembling thumb from moving twice.
const PRESS_TILT: float = 0.6
const RELEASE_TILT: float = 0.4
const FIRST_DELAY_SECONDS: float = 0.4
const REPEAT_SECONDS: float = 0.09

var _tilt: Vector2 = Vector2.ZERO
var _stick_way: StringName = &""
var _pad_way: StringName = &""
var _wait: float = 0.0
## False from flight until the stick is let go, so that thrust does not run on into a menu.
var _armed: bool = true


func _ready() -> void:
	get_window().window_input.connect(_note)
	Options.device.pad_lost.connect(_let_go)


func _process(delta: float) -> void:
	var focus: Control = get_viewport().gui_get_focus_owner()
	var last_way: StringName = _stick_way
	_stick_way = _way_of_stick()
	if focus == null:
		_pad_way = &""
	_check_armed()
	if _armed and not _stick_way.is_empty():
		if _stick_way != last_way:
			_wait = FIRST_DELAY_SECONDS
			_send(_stick_way)
		else:
			_repeat(_stick_way, delta)
	elif not _pad_way.is_empty() and not _repeats_by_itself(focus):
		_repeat(_pad_way, delta)


func _note(event: InputEvent) -> void:
	var motion: InputEventJoypadMotion = event as InputEventJoypadMotion
	# Another pad that lies on the desk must not undo this one's tilt.
	if motion != null and motion.axis in STICK and motion.device == Options.device.pad:
		_tilt[STICK.find(motion.axis)] = motion.axis_value
		_check_armed()
	elif event is InputEventJoypadButton:
		for way: StringName in WAYS:
			if event.is_action_pressed(way) and get_viewport().gui_get_focus_owner() != null:
				_pad_way = way
				_wait = FIRST_DELAY_SECONDS
			elif event.is_action_released(way) and way == _pad_way:
				_pad_way = &""


func _let_go() -> void:
	_tilt = Vector2.ZERO
	_pad_way = &""


func _check_armed() -> void:
	var is_in_menu: bool = get_viewport().gui_get_focus_owner() != null
	_armed = _tilt.length() < RELEASE_TILT or (_armed and is_in_menu)


func _way_of_stick() -> StringName:
	if not _stick_way.is_empty() and _tilt.dot(WAYS[_stick_way]) >= RELEASE_TILT:
		return _stick_way
	var nearest: Vector2 = Vector2.ZERO
	var axis: int = _tilt.abs().max_axis_index()
	nearest[axis] = signf(_tilt[axis])
	return WAYS.find_key(nearest) if _tilt.length() >= PRESS_TILT else &""


func _repeat(way: StringName, delta: float) -> void:
	_wait -= delta / Engine.time_scale
	if _wait <= 0.0:
		_wait = REPEAT_SECONDS
		_send(way)


func _repeats_by_itself(focus: Control) -> bool:
	return (focus is HSlider or focus is TabBar) and WAYS[_pad_way].x != 0.0


func _send(way: StringName) -> void:
	for pressed: bool in [true, false]:
		var event: InputEventAction = InputEventAction.new()
		event.action = way
		event.pressed = pressed
		get_viewport().push_input(event)
