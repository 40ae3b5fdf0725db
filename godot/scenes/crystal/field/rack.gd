class_name BallRack
extends Node2D
## The balls that hang on the board. Its methods take points of the rules, in ball diameters.

const SINK_SECONDS: float = 0.32
## How far a shot's jolt spreads, in ball diameters.
const RIPPLE_REACH: float = 2.6

@export var ball_scene: PackedScene
## The tint of the balls that an armed power would break.
@export var marked: Color = Color(1.4, 1.4, 1.4)

## A warning that a row is about to come.
var trembles: bool = false

## Each by its cell. Their places are in the cells too, since a ball may be in mid-motion.
var _balls: Dictionary[Vector2i, CrystalBall] = {}
var _sinking: Tween


func _process(_delta: float) -> void:
	position.x = randf_range(-1.2, 1.2) * Options.settings.get_number(&"shake") * int(trembles)


## Replaces every ball. The new ones swell into place from the top.
func fill(balls: PackedVector3Array) -> void:
	for ball: CrystalBall in take_all():
		ball.queue_free()
	_add_missing(balls)


## Adds a ball that slides from [param contact] into the cell at [param landing].
func stick(contact: Vector2, landing: Vector2, kind: int) -> void:
	var ball: CrystalBall = _add(landing, kind)
	ball.position = contact * CrystalField.UNIT
	_settle(ball, _cell_at(landing))


## Gives these balls up, for the caller to free.
func take(balls: PackedVector3Array) -> Array[CrystalBall]:
	var taken: Array[CrystalBall] = []
	for ball: Vector3 in balls:
		var cell: Vector2i = _cell_at(Vector2(ball.x, ball.y))
		taken.append(_balls[cell])
		_balls.erase(cell)
	return taken


func take_all() -> Array[CrystalBall]:
	var taken: Array[CrystalBall] = _balls.values()
	_balls.clear()
	return taken


## What it shows, as [method CrystalRound.get_balls] lists it but in no order.
func shown() -> Array[Vector3]:
	var balls: Array[Vector3] = []
	for cell: Vector2i in _balls:
		balls.append(Vector3(_centre_of(cell).x, _centre_of(cell).y, _balls[cell].kind))
	return balls


func mark(balls: PackedVector3Array) -> void:
	for ball: CrystalBall in _balls.values():
		ball.self_modulate = Color.WHITE
	for ball: Vector3 in balls:
		var cell: Vector2i = _cell_at(Vector2(ball.x, ball.y))
		# A Rainbow is among the balls that it would pop.
		if _balls.has(cell):
			_balls[cell].self_modulate = marked


## Nudges the balls round [param origin] away from it, and lets them spring back.
func ripple(origin: Vector2, strength: float) -> void:
	var reach: float = RIPPLE_REACH * sqrt(strength)
	for cell: Vector2i in _balls:
		var away: Vector2 = _centre_of(cell) - origin
		if away.length() > 0.5 and away.length() < reach:
			var push: float = 9.0 * strength * (1.0 - away.length() / reach)
			_balls[cell].position += away.normalized() * push
			_settle(_balls[cell], cell)


## Lowers the board by [param rows]. [param balls] is the whole of it afterwards.
func sink(rows: int, balls: PackedVector3Array) -> void:
	var drop: float = rows * CrystalRound.row_height() * CrystalField.UNIT
	var lowered: Dictionary[Vector2i, CrystalBall] = {}
	for cell: Vector2i in _balls:
		var below: Vector2i = cell + Vector2i(0, rows)
		lowered[below] = _balls[cell]
		lowered[below].position.y += drop
		_settle(lowered[below], below)
	_balls = lowered
	_add_missing(balls)
	if _sinking != null:
		_sinking.kill()
	position.y -= drop
	_sinking = create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	_sinking.tween_property(self, ^"position:y", 0.0, SINK_SECONDS)


func _add_missing(balls: PackedVector3Array) -> void:
	for ball: Vector3 in balls:
		var centre: Vector2 = Vector2(ball.x, ball.y)
		if not _balls.has(_cell_at(centre)):
			var added: CrystalBall = _add(centre, int(ball.z))
			added.diameter = 0.0
			var swell: Tween = added.move().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
			var delay: float = minf(centre.y * 0.03 + centre.x * 0.008, 0.4)
			swell.tween_property(added, ^"diameter", CrystalField.UNIT, 0.28).set_delay(delay)


func _add(centre: Vector2, kind: int) -> CrystalBall:
	var ball: CrystalBall = ball_scene.instantiate()
	ball.kind = kind
	ball.position = centre * CrystalField.UNIT
	add_child(ball)
	_balls[_cell_at(centre)] = ball
	return ball


func _settle(ball: CrystalBall, cell: Vector2i) -> void:
	var spring: Tween = ball.move().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
	spring.tween_property(ball, ^"position", _centre_of(cell) * CrystalField.UNIT, 0.55)
	spring.tween_property(ball, ^"diameter", CrystalField.UNIT, 0.55)


## x counts half diameters, so that a cell keeps it when the board sinks.
static func _cell_at(centre: Vector2) -> Vector2i:
	return Vector2i(roundi(centre.x * 2.0), roundi((centre.y - 0.5) / CrystalRound.row_height()))


static func _centre_of(cell: Vector2i) -> Vector2:
	return Vector2(cell.x / 2.0, cell.y * CrystalRound.row_height() + 0.5)
