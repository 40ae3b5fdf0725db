class_name CirclingDrone
extends Node2D
## The repair drone: it spirals out from under its ship, circles it with a beam, and returns.

@export var seconds: float = 2.6
@export var turns: float = 2.0
@export var orbit_radius: float = 62.0
## The share of the flight spent leaving the ship, and again returning to it.
@export_range(0.01, 0.5) var launch_share: float = 0.12
@export var hull: HullLook
@export var beam: TetherLook

var _progress: float = 1.0

@onready var _ship: Node2D = get_parent()


func _ready() -> void:
	hull.set_thrust(Vector2.RIGHT)
	hull.light_from_origin()
	_set_flying(false)


func _physics_process(delta: float) -> void:
	_progress += delta / seconds
	_place()
	if _progress >= 1.0:
		_set_flying(false)


func launch() -> void:
	_progress = 0.0
	_set_flying(true)
	_place()
	reset_physics_interpolation()


func _place() -> void:
	var out: float = smoothstep(0.0, launch_share, minf(_progress, 1.0 - _progress))
	var bearing: float = _progress * turns * TAU
	global_position = _ship.global_position + Vector2.from_angle(bearing) * orbit_radius * out
	global_rotation = bearing + PI / 2.0
	modulate.a = out
	beam.link(_ship.global_position)


func _set_flying(on: bool) -> void:
	visible = on
	process_mode = PROCESS_MODE_INHERIT if on else PROCESS_MODE_DISABLED
