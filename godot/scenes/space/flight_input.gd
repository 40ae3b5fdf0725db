class_name FlightInput
extends Node2D
## Turns keys, the mouse and the pad into the player's controls, just before each tick. The
## assists shape them on the way.
##
## A press counts only if no menu took it, and then lasts for at least one tick.

const PAD_AIDS: PackedScene = preload("res://scenes/space/pad/pad_aids.tscn")
const THRUSTS: Dictionary[StringName, Vector2] = {
	&"thrust_up": Vector2.UP,
	&"thrust_down": Vector2.DOWN,
	&"thrust_left": Vector2.LEFT,
	&"thrust_right": Vector2.RIGHT,
}
const AIMS: Array[StringName] = [&"aim_left", &"aim_right", &"aim_up", &"aim_down"]
## By weapon slot.
const TRIGGERS: Array[StringName] = [&"fire_1", &"fire_2"]
## By module slot.
const MODULES: Array[StringName] = [&"module_1", &"module_2", &"module_3", &"module_4", &"module_5"]

## How far from the ship a stick aims, in world units.
@export var stick_reach: float = 240.0
## A stick that springs back passes through every angle, so it aims only beyond this tilt.
@export_range(0.0, 1.0) var least_aim_tilt: float = 0.4

var assist: FlightAssist = FlightAssist.new()

## From the ship to where the hand points.
var _aim: Vector2 = Vector2.RIGHT
## Since the last tick.
var _cursor_moved: bool = false
var _actions: Array = THRUSTS.keys() + TRIGGERS + MODULES + [&"reload", &"manoeuvre"]
var _held: Dictionary[StringName, bool] = {}
## Pressed since the last tick, whether or not it is still held.
var _latched: Dictionary[StringName, bool] = {}
## Without the window's focus, nothing that seems held can be trusted.
var _hands_off: bool = false
var _dead_zone: float = 0.0
var _cursor_flies: bool = false

@onready var simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	simulation.system_entered.connect(_start_afresh.unbind(1))
	simulation.system_entered.connect(assist.reset.unbind(1))
	Options.gate.used.connect(_note_use)
	Options.changed.connect(_read_options)
	_read_options()
	add_child(PAD_AIDS.instantiate())


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_WM_WINDOW_FOCUS_OUT, NOTIFICATION_APPLICATION_FOCUS_OUT:
			_start_afresh()
			_hands_off = true
		NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED, NOTIFICATION_WM_WINDOW_FOCUS_IN:
			_start_afresh()


# A release counts even if a control takes it.
func _input(event: InputEvent) -> void:
	for action: StringName in _held.keys():
		if event.is_action_released(action) and not Input.is_action_pressed(action):
			_held.erase(action)


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		return
	if ActionEvents.is_button(event) and AIMS.any(event.is_action_pressed):
		Options.device.aims_by_stick = true
	for action: StringName in _actions:
		if ActionEvents.is_press(event, action):
			_hands_off = false
			_held[action] = true
			# A latched thrust is a full one, which a stick's first tilt is not.
			if not (event is InputEventJoypadMotion and THRUSTS.has(action)):
				_latched[action] = true


func _physics_process(_delta: float) -> void:
	# A tap while the game is held waits for the next tick.
	if not simulation.can_process():
		return
	if is_flown():
		_steer(simulation.get_player())
		_activate_modules()
		_try(&"reload", GameCommand.reload)
		_try(&"manoeuvre", GameCommand.manoeuvre)
	_latched.clear()
	_cursor_moved = false


## Whether there is a ship, which neither the bot nor a replay flies.
func is_flown() -> bool:
	var is_free: bool = not simulation.autopilot and simulation.get_playback() == null
	return is_free and simulation.get_player() != null


func _steer(player: Ship) -> void:
	_point(player)
	for slot: int in TRIGGERS.size():
		assist.pull(slot, _held.has(TRIGGERS[slot]), _latched.has(TRIGGERS[slot]))
	assist.shape(simulation, _thrust())
	simulation.steer(assist.get_thrust(), assist.get_aim())
	for weapon: Weapon in player.get_weapons():
		weapon.set_trigger(assist.is_firing(weapon.slot))
	if assist.aims_itself() and not _cursor_flies:
		_put_cursor_away()


## Or the view would lean towards a mouse that nobody holds.
func _put_cursor_away() -> void:
	var device: InputDevice = Options.device
	if device.kind == InputDevice.Kind.KEYBOARD and not device.aims_by_stick:
		device.aims_by_stick = true


## These are pressed in haste, and their slots show why they are not ready, so a refusal is silent.
func _try(action: StringName, command: Callable) -> void:
	if _latched.has(action) and simulation.can(command.call()):
		simulation.apply(command.call())


func _point(player: Ship) -> void:
	if not Options.device.aims_by_stick:
		_aim = get_global_mouse_position() - player.position
		assist.point(_aim, false, _cursor_moved)
		return
	var least_tilt: float = maxf(least_aim_tilt, _dead_zone)
	var tilt: Vector2 = Input.get_vector(AIMS[0], AIMS[1], AIMS[2], AIMS[3], least_tilt)
	_aim = Vector2.from_angle((_aim if tilt == Vector2.ZERO else tilt).angle()) * stick_reach
	assist.point(_aim, true, tilt != Vector2.ZERO)


func _note_use(event: InputEvent) -> void:
	_cursor_moved = _cursor_moved or event is InputEventMouseMotion


func _thrust() -> Vector2:
	if _hands_off:
		return Vector2.ZERO
	var thrust: Vector2 = Input.get_vector(
		&"thrust_left", &"thrust_right", &"thrust_up", &"thrust_down", _dead_zone
	)
	for action: StringName in THRUSTS:
		if _latched.has(action) and not _held.has(action):
			thrust += THRUSTS[action]
	return thrust.limit_length()


func _activate_modules() -> void:
	for slot: int in MODULES.size():
		if _latched.has(MODULES[slot]) and simulation.get_abilities()[slot].active:
			simulation.apply(GameCommand.activate(slot))


## Thrust that is still held carries on. A trigger needs a new press, because the button that is
## down may be the one that closed a menu.
func _start_afresh() -> void:
	_hands_off = false
	_cursor_moved = false
	_held.clear()
	_latched.clear()


func _read_options() -> void:
	_dead_zone = Options.settings.get_number(&"dead_zone")
	_cursor_flies = Options.settings.get_flag(&"cursor_flight")
	assist.configure(Options.settings)
