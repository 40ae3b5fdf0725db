class_name HitStop
extends Node
## Stands the game still for a few ticks, so that a big hit is felt. The simulation only takes its
## next step later, so its results and its replays are the same.
##
## The option for shake scales it. Nobody feels what the autopilot does, so that gets none.

@export var clock: WorldClock
## After a stop, only a longer one is granted for this many times its length.
@export var rest_factor: int = 30

var _asked: int = 0
var _ticks_left: int = 0
var _last_length: int = 0
var _rest_left: int = 0

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_start_afresh.unbind(1))


func _exit_tree() -> void:
	_start_afresh()


# After the simulation's, so that the input and the step of one tick are stopped together.
func _physics_process(_delta: float) -> void:
	_rest_left -= 1
	if _asked > 0:
		_last_length = _asked
		_rest_left = _asked * rest_factor
		_stop_for(roundi(_asked * Graphics.shake()))
		_asked = 0
	elif _ticks_left > 0:
		_stop_for(_ticks_left - 1)


## Of all that is asked for in one tick, the longest counts.
func ask(ticks: int) -> void:
	if _simulation.running and not _simulation.autopilot:
		if _rest_left <= 0 or ticks > _last_length:
			_asked = maxi(_asked, ticks)


func _start_afresh() -> void:
	_asked = 0
	_rest_left = 0
	_stop_for(0)


func _stop_for(ticks: int) -> void:
	_ticks_left = ticks
	for node: Node in [_simulation, clock]:
		node.process_mode = PROCESS_MODE_DISABLED if ticks > 0 else PROCESS_MODE_INHERIT
