class_name TablePlay
extends Node
## Carries the player's wishes to the round, runs its clock, and keeps the field and panels in step.

## The last shot has landed, or the time is up.
signal decided

@export var field: CrystalField
@export var input: TableInput
@export var callouts: Callouts
@export var scores: ScorePanel
@export var powers: PowerPanel

var board: CrystalRound

var _is_over: bool = true
var _clock: float = 0.0
## What the guide was last worked out for; NAN if it is out of date.
var _guided_aim: float = NAN


func _ready() -> void:
	input.fire_wanted.connect(_fire)
	input.swap_wanted.connect(_swap)
	input.power_wanted.connect(_use_power)
	input.power_turned.connect(_turn_power)
	powers.swap_chosen.connect(_swap)
	powers.power_chosen.connect(_use_power)
	field.landed.connect(_on_landed)


func _process(delta: float) -> void:
	field.launcher.aim = input.aim
	_clock += delta
	# A second waits for the ball in flight, whose path was traced on the board as it stands.
	if _clock >= 1.0 and is_idle():
		_clock = minf(_clock - 1.0, 1.0)
		field.sink(board.pass_second())
		_show_status()
	if not is_idle():
		field.guide.shot = null
	elif input.aim != _guided_aim:
		_guided_aim = input.aim
		var shot: CrystalShot = board.foresee(input.aim)
		field.guide.shot = shot
		field.rack.mark(shot.popped if shot.kind >= CrystalRound.BOMB else PackedVector3Array())


func begin(new_board: CrystalRound) -> void:
	board = new_board
	_is_over = false
	_clock = 0.0
	field.show_round(board)
	_show_status()


## Whether a shot can be fired.
func is_idle() -> bool:
	return not _is_over and not field.missile.is_flying()


func _fire() -> void:
	var shot: CrystalShot = board.fire(input.aim) if is_idle() else null
	if shot != null:
		var status: CrystalStatus = board.get_status()
		field.rack.mark([])
		field.launcher.load_balls(status.loaded, status.next)
		field.fire(shot)


func _swap() -> void:
	if board.swap():
		field.launcher.swap()
		Audio.play(&"ui_pick")
		_show_queue()


func _use_power(kind: int) -> void:
	if not board.use_power(kind):
		Audio.play(&"ui_refuse")
		return
	if kind == CrystalRound.FREEZE:
		field.freeze()
	else:
		Audio.play(&"crystal_power")
	_show_queue()


## Arms the next power that is held, and past the last one puts it away.
func _turn_power(steps: int) -> void:
	var status: CrystalStatus = board.get_status()
	var choices: Array = range(CrystalRound.BOMB, CrystalRound.FREEZE).filter(
		func(kind: int) -> bool: return status.powers[kind - CrystalRound.BOMB] > 0
	)
	choices.append(status.loaded if status.loaded in choices else CrystalRound.BOMB)
	var now: int = choices.slice(0, -1).find(status.loaded)
	_use_power(choices[posmod(now + steps, choices.size())])


func _on_landed(shot: CrystalShot) -> void:
	var middle: Vector2 = field.to_screen(field.shaft * Vector2(0.5, 0.73))
	var at: Vector2 = field.to_screen(shot.landing).min(Vector2(INF, middle.y - 80.0))
	callouts.celebrate(shot, board.get_status().combo, at, middle)
	_show_status()


## What a ball in flight will do must not show before it lands.
func _show_queue() -> void:
	var status: CrystalStatus = board.get_status()
	field.launcher.load_balls(status.loaded, status.next)
	if is_idle():
		_show_status()


func _show_status() -> void:
	var status: CrystalStatus = board.get_status()
	_guided_aim = NAN
	for view: Control in [field, scores, powers]:
		view.show_status(status)
	if not status.outcome.is_empty() and not _is_over:
		_is_over = true
		field.collapse(status.outcome == &"won")
		Audio.play(&"crystal_win" if status.outcome == &"won" else &"crystal_loss")
		decided.emit()
