class_name BallMissile
extends Node2D
## The ball in flight. It follows the path that the rules gave, at the head of a glowing trail.

signal arrived(shot: CrystalShot)

@export var effects: CrystalEffects
## In ball diameters a second.
@export var speed: float = 32.0
## A path of many bounces is flown faster, so as to take no longer than this.
@export var longest_seconds: float = 0.9
## In ball diameters.
@export var trail_length: float = 4.0

var _shot: CrystalShot
## How far along the path each of its points is.
var _marks: PackedFloat32Array = []
var _flown: float = 0.0
var _leg: int = 0

@onready var _head: Node2D = $Head
@onready var _ball: CrystalBall = $Head/Ball
@onready var _trail: Line2D = $Trail


func _process(delta: float) -> void:
	if not is_flying():
		return
	_flown += maxf(speed, _marks[-1] / longest_seconds) * delta
	if _flown >= _marks[-1]:
		var shot: CrystalShot = _shot
		stop()
		arrived.emit(shot)
		return
	while _flown >= _marks[_leg + 1]:
		_leg += 1
		_bounce(_shot.path[_leg] * CrystalField.UNIT)
	_ball.rotation += 9.0 * delta * int(_ball.material != null)
	_place()


func launch(shot: CrystalShot) -> void:
	_shot = shot
	_flown = 0.0
	_leg = 0
	_marks = [0.0]
	for index: int in range(1, shot.path.size()):
		_marks.append(_marks[-1] + shot.path[index].distance_to(shot.path[index - 1]))
	_ball.kind = shot.kind
	for light: CanvasItem in [_trail, $Head/Halo, $Head/Sparks]:
		light.self_modulate = CrystalBall.glow(shot.kind)
	_place()
	($Head/Sparks as CPUParticles2D).restart()
	show()


func stop() -> void:
	_shot = null
	hide()


func is_flying() -> bool:
	return _shot != null


func _place() -> void:
	_head.position = _point_at(_flown)
	var tail: float = maxf(_flown - trail_length, 0.0)
	var points: PackedVector2Array = [_point_at(tail)]
	for index: int in range(_marks.bsearch(tail, false), _leg + 1):
		points.append(_shot.path[index] * CrystalField.UNIT)
	points.append(_head.position)
	_trail.points = points


func _point_at(distance: float) -> Vector2:
	var leg: int = mini(_marks.bsearch(distance, false), _marks.size() - 1) - 1
	var point: Vector2 = _shot.path[leg].move_toward(_shot.path[leg + 1], distance - _marks[leg])
	return point * CrystalField.UNIT


func _bounce(at: Vector2) -> void:
	var to_wall: float = signf(at.x - _shot.path[0].x * CrystalField.UNIT) * CrystalField.UNIT / 2.0
	effects.burst(&"spark", at + Vector2(to_wall, 0.0), CrystalBall.glow(_shot.kind))
	effects.sound(&"crystal_bounce", at)
