class_name BallLauncher
extends Node2D
## The tuning fork that fires, with the loaded ball and the next.

## How fast the fork follows the aim: the share of the way that is left after a second.
const LAG: float = 1e-14
const RELOAD_SECONDS: float = 0.16

var aim: float = 0.0

var _recoil: float = 0.0

@onready var loaded: CrystalBall = $Loaded
@onready var next: CrystalBall = $Next
@onready var _pivot: Node2D = $Pivot
@onready var _fork: Node2D = $Pivot/Fork
@onready var _halo: Sprite2D = $Halo
@onready var _socket: Vector2 = next.position
@onready var _socket_diameter: float = next.diameter


func _process(delta: float) -> void:
	_pivot.rotation = lerpf(aim, _pivot.rotation, pow(LAG, delta))
	_recoil = move_toward(_recoil, 0.0, delta * 5.0)
	_fork.position.y = 14.0 * _recoil * _recoil


func muzzle() -> Vector2:
	return position + Vector2.UP.rotated(aim) * CrystalField.UNIT * 1.3


func load_balls(loaded_kind: int, next_kind: int) -> void:
	if loaded.kind != loaded_kind:
		loaded.kind = loaded_kind
	if next.kind != next_kind:
		next.kind = next_kind
	_halo.self_modulate = CrystalBall.glow(loaded_kind)


## The next ball rolls in, and a new one swells in its place.
func kick() -> void:
	_pivot.rotation = aim
	_recoil = 1.0
	_roll(loaded, _socket, _socket_diameter, Vector2.ZERO, CrystalField.UNIT)
	_roll(next, _socket, 0.0, _socket, _socket_diameter)


## The two balls pass each other.
func swap() -> void:
	_roll(loaded, _socket, _socket_diameter, Vector2.ZERO, CrystalField.UNIT)
	_roll(next, Vector2.ZERO, CrystalField.UNIT, _socket, _socket_diameter)


func _roll(ball: CrystalBall, from: Vector2, from_size: float, to: Vector2, to_size: float) -> void:
	ball.position = from
	ball.diameter = from_size
	var roll: Tween = ball.move().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	roll.tween_property(ball, ^"position", to, RELOAD_SECONDS)
	roll.tween_property(ball, ^"diameter", to_size, RELOAD_SECONDS)
