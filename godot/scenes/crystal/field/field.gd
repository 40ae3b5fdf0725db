class_name CrystalField
extends Control
## Shows a round, as large as its own rectangle allows. The rules settle a shot at once, and the
## field then acts it out.

## The ball has arrived. What it broke is still bursting and falling, which holds nothing up.
signal landed(shot: CrystalShot)

## The diameter of a ball on the stage, which is scaled to fit.
const UNIT: float = 48.0
## From the launcher's centre to the floor, in ball diameters.
const FOOTING: float = 1.2

## From wall to wall and from the ceiling to the floor, in ball diameters.
var shaft: Vector2 = Vector2.ONE

var _board: CrystalRound
var _shake: float = 0.0
var _corner: Vector2

@onready var rack: BallRack = %Rack
@onready var guide: AimGuide = %Guide
@onready var launcher: BallLauncher = %Launcher
@onready var missile: BallMissile = %Missile
@onready var debris: BallDebris = %Debris
@onready var _stage: Node2D = %Stage
@onready var _well: CrystalWell = %Well
@onready var _effects: CrystalEffects = %Effects


func _ready() -> void:
	resized.connect(_fit)
	missile.arrived.connect(_land)


func _process(delta: float) -> void:
	_shake = move_toward(_shake, 0.0, delta * (8.0 + _shake * 4.0))
	var jolt: Vector2 = Vector2.from_angle(randf() * TAU) * _shake
	_stage.position = _corner + jolt * Options.settings.get_number(&"shake")


func show_round(board: CrystalRound) -> void:
	_board = board
	var status: CrystalStatus = board.get_status()
	shaft = Vector2(status.width, status.launcher.y + FOOTING)
	_well.build(shaft, status.line)
	launcher.position = status.launcher * UNIT
	missile.stop()
	_effects.clear()
	debris.reset(shaft * UNIT)
	rack.fill(board.get_balls())
	show_status(status)
	_fit()


func show_status(status: CrystalStatus) -> void:
	_well.show_status(status)
	launcher.load_balls(status.loaded, status.next)
	rack.trembles = status.interval > 0 and status.seconds <= 1 and status.frozen_for == 0


## Its width for each pixel of its height.
func aspect() -> float:
	return _well.size.aspect()


## Where a point of the rules is on the screen.
func to_screen(point: Vector2) -> Vector2:
	return global_position + _corner + point * UNIT * _stage.scale


func fire(shot: CrystalShot) -> void:
	launcher.kick()
	_effects.burst(&"spark", launcher.muzzle(), CrystalBall.glow(shot.kind))
	if shot.kind == CrystalRound.LASER:
		_land(shot)
	else:
		_effects.sound(&"crystal_shot", launcher.position)
		missile.launch(shot)


func sink(rows: int) -> void:
	if rows > 0:
		rack.sink(rows, _board.get_balls())
		Audio.play(&"crystal_sink")
		shake(3.0)


func freeze() -> void:
	_effects.frost(shaft * UNIT / 2.0)


## Lets every ball go: in a glittering rain after a win, and dulled after a loss.
func collapse(is_won: bool) -> void:
	_well.flare(_effects.win_colour if is_won else _effects.loss_colour, 1.0)
	for ball: CrystalBall in rack.take_all():
		debris.drop(ball, randf() * 0.5, is_won)


func shake(pixels: float) -> void:
	_shake = maxf(_shake, pixels)
	Rumble.shake(Vector3(0.4, minf(pixels / 12.0, 1.0), 0.12))


func _land(shot: CrystalShot) -> void:
	if shot.placed >= 0:
		rack.stick(shot.path[-1], shot.landing, shot.placed)
	debris.pop(rack.take(shot.popped))
	for ball: CrystalBall in rack.take(shot.dropped):
		debris.drop(ball, 0.2 + randf() * 0.12, true)
	_effects.strike(shot)
	rack.ripple(shot.landing, 3.0 if shot.kind == CrystalRound.BOMB else 1.0)
	var cleared: int = shot.popped.size() + shot.dropped.size()
	if cleared > 0:
		_well.flare(CrystalBall.glow(shot.kind), minf(cleared / 10.0, 1.0))
	if cleared >= _effects.large_clearing or shot.kind == CrystalRound.BOMB:
		shake(minf(4.0 + cleared * 0.3, 12.0))
	sink(shot.sunk)
	landed.emit(shot)


func _fit() -> void:
	var zoom: float = maxf(minf(size.x / _well.size.x, size.y / _well.size.y), 0.001)
	_stage.scale = Vector2.ONE * zoom
	_corner = (size - _well.size * zoom) * Vector2(0.5, 1.0) - _well.position * zoom
	_stage.position = _corner
