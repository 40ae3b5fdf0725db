class_name FlightInput
extends Node2D
## Turns keys and the mouse into the player's controls, just before each tick.
##
## A press counts only if no menu took it, and then lasts for at least one tick.

const THRUSTS: Dictionary[StringName, Vector2] = {
	&"thrust_up": Vector2.UP,
	&"thrust_down": Vector2.DOWN,
	&"thrust_left": Vector2.LEFT,
	&"thrust_right": Vector2.RIGHT,
}
## By weapon slot.
const TRIGGERS: Array[StringName] = [&"fire_1", &"fire_2"]
## By module slot.
const MODULES: Array[StringName] = [&"module_1", &"module_2", &"module_3", &"module_4", &"module_5"]

var _actions: Array = THRUSTS.keys() + TRIGGERS + MODULES
var _held: Dictionary[StringName, bool] = {}
## Pressed since the last tick, whether or not it is still held.
var _latched: Dictionary[StringName, bool] = {}

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_start_afresh.unbind(1))


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_PAUSED, NOTIFICATION_WM_WINDOW_FOCUS_OUT, NOTIFICATION_APPLICATION_FOCUS_OUT:
			_let_go()
		NOTIFICATION_UNPAUSED:
			_start_afresh()


# A release counts even if a control takes it.
func _input(event: InputEvent) -> void:
	for action: StringName in _held.keys():
		if event.is_action_released(action) and not Input.is_action_pressed(action):
			_held.erase(action)


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_pressed():
		return
	for action: StringName in _actions:
		if event.is_action_pressed(action):
			_held[action] = true
			_latched[action] = true


func _physics_process(_delta: float) -> void:
	var player: Ship = _simulation.get_player()
	if player != null and not _simulation.autopilot:
		_simulation.steer(_thrust(), get_global_mouse_position() - player.position)
		_pull_triggers(player)
		_activate_modules()
	_latched.clear()


func _thrust() -> Vector2:
	var thrust: Vector2 = Vector2.ZERO
	for action: StringName in THRUSTS:
		if _is_on(action):
			thrust += THRUSTS[action]
	return thrust.normalized()


func _pull_triggers(player: Ship) -> void:
	for child: Node in player.get_children():
		var weapon: Weapon = child as Weapon
		if weapon != null:
			weapon.set_trigger(_is_on(TRIGGERS[weapon.slot]))


func _activate_modules() -> void:
	for slot: int in MODULES.size():
		if _latched.has(MODULES[slot]) and _simulation.get_abilities()[slot].active:
			_simulation.apply(GameCommand.activate(slot))


func _is_on(action: StringName) -> bool:
	return _held.has(action) or _latched.has(action)


func _let_go() -> void:
	_held.clear()
	_latched.clear()


## Thrust keys that are still down carry on. A trigger needs a new press, because the button
## that is down may be the one that closed a menu.
func _start_afresh() -> void:
	_let_go()
	for action: StringName in THRUSTS:
		if Input.is_action_pressed(action):
			_held[action] = true
