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
## Time enough to cross any list.
const LONGEST_HOLD_SECONDS: float = 10.0

var _tilt: Vector2 = Vector2.ZERO
var _stick_way: StringName = &""
var _tilted_for: float = 0.0
var _pad_way: StringName = &""
var _wait: float = 0.0
## False from flight or a press of the D-pad until the stick is let go, so that thrust does not run
## on into a menu.
var _armed: bool = true


func _ready() -> void:
	Options.gate.heard.connect(_note)
	Options.gate.focus_changed.connect(_let_go)
	Options.device.pad_lost.connect(_let_go)


func _process(delta: float) -> void:
	var focus: Control = get_viewport().gui_get_focus_owner()
	var last_way: StringName = _stick_way
	_read_stick()
	_stick_way = _way_of_stick()
	_tilted_for = _tilted_for + delta / Engine.time_scale if _stick_way == last_way else 0.0
	if focus == null:
		_pad_way = &""
	if _armed and not _stick_way.is_empty():
		if _stick_way != last_way:
			_wait = FIRST_DELAY_SECONDS
			_send(_stick_way)
		elif _is_stick_held():
			_repeat(_stick_way, delta)
	elif not _pad_way.is_empty() and not _repeats_by_itself(focus):
		_repeat(_pad_way, delta)


func _note(event: InputEvent) -> void:
	if event is InputEventJoypadMotion:
		_read_stick()
	if event is not InputEventJoypadButton:
		return
	for way: StringName in WAYS:
		if event.is_action_pressed(way) and get_viewport().gui_get_focus_owner() != null:
			_pad_way = way
			_wait = FIRST_DELAY_SECONDS
			_armed = false
		elif event.is_action_released(way) and way == _pad_way:
			_pad_way = &""


func _read_stick() -> void:
	_tilt = Options.device.stick(STICK[0] as JoyAxis, STICK[1] as JoyAxis)
	var is_in_menu: bool = get_viewport().gui_get_focus_owner() != null
	_armed = _tilt.length() < RELEASE_TILT or (_armed and is_in_menu)


func _let_go() -> void:
	_pad_way = &""


## A stick that has never been in the centre, or is tilted one way for very long, is not being held.
func _is_stick_held() -> bool:
	var axis: JoyAxis = STICK[WAYS[_stick_way].abs().max_axis_index()]
	return (
		_tilted_for < LONGEST_HOLD_SECONDS
		and Options.gate.axes.has_centred(Options.device.pad, axis)
	)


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
	Options.pacer.keep_smooth()
	for pressed: bool in [true, false]:
		var event: InputEventAction = InputEventAction.new()
		event.action = way
		event.pressed = pressed
		get_viewport().push_input(event)
