class_name Rumble
extends Node
## Shakes the pad in use when the player's hull is hit, and at a kill.

## Each is the strength of the light motor, that of the heavy motor, and the seconds.
@export var hull_hit: Vector3 = Vector3(0.5, 0.8, 0.18)
@export var kill: Vector3 = Vector3(0.45, 0.15, 0.1)
@export var elite_kill: Vector3 = Vector3(0.6, 0.5, 0.22)
@export var boss_kill: Vector3 = Vector3(0.8, 1.0, 1.2)
@export var death: Vector3 = Vector3(1.0, 1.0, 0.7)

var _strength: float = 0.0
var _seconds_left: float = 0.0

@onready var _simulation: Simulation = (owner.get_parent() as FlightInput).simulation


func _ready() -> void:
	_simulation.fight.ship_hit.connect(_on_ship_hit)
	_simulation.fight.ship_destroyed.connect(_on_ship_destroyed)
	_simulation.fight.player_died.connect(_play.bind(death).unbind(2))


func _process(delta: float) -> void:
	_seconds_left -= delta / Engine.time_scale


func _notification(what: int) -> void:
	if what in [NOTIFICATION_PAUSED, NOTIFICATION_EXIT_TREE] and _seconds_left > 0.0:
		_seconds_left = 0.0
		Input.stop_joy_vibration(Options.device.pad)


## Plays [param pulse] at the option's strength. Returns false if there is nothing to shake.
static func shake(pulse: Vector3) -> bool:
	var share: float = Options.settings.get_number(&"rumble")
	if share == 0.0 or not Options.device.is_pad():
		return false
	Input.start_joy_vibration(Options.device.pad, pulse.x * share, pulse.y * share, pulse.z)
	return true


## A pulse replaces the last one, so a weak one waits for a strong one to end.
func _play(pulse: Vector3) -> void:
	var strength: float = pulse.x + pulse.y
	if _simulation.autopilot or (_seconds_left > 0.0 and strength < _strength):
		return
	if shake(pulse):
		_strength = strength
		_seconds_left = pulse.z


func _on_ship_hit(
	_id: int, _at: Vector2, _way: Vector2, reached_hull: bool, on_player: bool
) -> void:
	if reached_hull and on_player:
		_play(hull_hit)


func _on_ship_destroyed(_id: int, _at: Vector2, _radius: float, rank: int) -> void:
	_play([kill, elite_kill, boss_kill][rank])
