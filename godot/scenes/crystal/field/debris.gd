class_name BallDebris
extends Node2D
## The balls that have left the board: those that swell and burst, and those that tumble down.

## However many balls pop, the last has burst within about this long.
const LONGEST_CHAIN: float = 0.55
const SWELL_SECONDS: float = 0.13
## The notes that a chain climbs, in semitones.
const SCALE: Array[int] = [0, 2, 5, 7, 9, 12, 14, 17, 19]

@export var effects: CrystalEffects
@export var gravity: float = 2100.0
@export var flash: Color = Color(1.7, 1.7, 1.7)
@export var dull: Color = Color(0.34, 0.34, 0.42)

var _shaft: Vector2
## x and y are each falling ball's velocity, and z its spin.
var _falling: Dictionary[CrystalBall, Vector3] = {}


func _process(delta: float) -> void:
	var radius: float = CrystalField.UNIT / 2.0
	for ball: CrystalBall in _falling.keys():
		var motion: Vector3 = _falling[ball] + Vector3(0.0, gravity * delta, 0.0)
		ball.position += Vector2(motion.x, motion.y) * delta
		ball.rotation += motion.z * delta
		if ball.position.x < radius or ball.position.x > _shaft.x - radius:
			ball.position.x = clampf(ball.position.x, radius, _shaft.x - radius)
			motion *= Vector3(-0.7, 1.0, -1.0)
		_falling[ball] = motion
		if ball.position.y >= _shaft.y - radius:
			ball.position.y = _shaft.y - radius
			_smash(ball)


## Empties it, for a shaft of this size.
func reset(shaft: Vector2) -> void:
	_shaft = shaft
	_falling.clear()
	RowList.clear(self)


## Bursts [param balls] one after another.
func pop(balls: Array[CrystalBall]) -> void:
	for index: int in balls.size():
		var ball: CrystalBall = balls[index]
		var wait: float = index * minf(0.05, LONGEST_CHAIN / balls.size())
		ball.reparent(self)
		var swell: Tween = ball.move().set_trans(Tween.TRANS_QUAD)
		swell.tween_property(ball, ^"self_modulate", flash, SWELL_SECONDS + wait)
		var full: float = CrystalField.UNIT * 1.24
		swell.tween_property(ball, ^"diameter", full, SWELL_SECONDS).set_delay(wait)
		swell.chain().tween_callback(_burst.bind(ball, SCALE[mini(index, SCALE.size() - 1)]))


## Lets [param ball] fall after [param wait] seconds. One that does not sparkle is dulled first.
func drop(ball: CrystalBall, wait: float, sparkles: bool) -> void:
	ball.reparent(self)
	var motion: Vector3 = Vector3(randf_range(-130.0, 130.0), randf_range(-260.0, -40.0), 0.0)
	motion.z = motion.x * 0.06
	var release: Tween = ball.move()
	release.tween_property(ball, ^"self_modulate", Color.WHITE if sparkles else dull, wait)
	release.chain().tween_callback(func() -> void: _falling[ball] = motion)


func _burst(ball: CrystalBall, note: int) -> void:
	effects.burst(&"shatter", ball.position, CrystalBall.glow(ball.kind))
	effects.sound(&"crystal_shatter", ball.position, note)
	ball.queue_free()


func _smash(ball: CrystalBall) -> void:
	effects.burst(&"splash", ball.position, CrystalBall.glow(ball.kind) * ball.self_modulate)
	effects.sound(
		&"crystal_stick" if ball.self_modulate == dull else &"crystal_points", ball.position
	)
	_falling.erase(ball)
	ball.queue_free()
