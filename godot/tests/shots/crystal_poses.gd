extends Poser
## The crystal game: its menus, boards at rest, each power at work, and a planet's workshop.

const POWERS: Array[String] = ["bomb", "rainbow", "laser", "lightning"]

var _player := CrystalCase.new()


func _ready() -> void:
	add_child(_player)


func poses() -> Dictionary[String, Callable]:
	var all: Dictionary[String, Callable] = {
		"crystal_menu": _player.open_hall,
		"crystal_levels": _levels,
		"crystal_board": _board.bind(35, &"ultra"),
		"crystal_low": _low,
		"crystal_cascade": _cascade,
		"crystal_freeze": _freeze,
		"crystal_pause": _pause,
		"crystal_win": _win,
		"crystal_loss": _loss,
		"crystal_workshop": _player.open_workshop,
		"crystal_trial": _trial,
	}
	for index: int in POWERS.size():
		all["crystal_" + POWERS[index]] = _power.bind(CrystalRound.BOMB + index)
	return all


## The effects are caught in mid-burst.
func settle() -> void:
	if _player.hall == null or top() != "Table":
		await super()
	sparing = false
	await frames(LAST_FRAMES)


func _levels() -> void:
	_player.win_levels(24)
	await _player.open_hall()
	await press("Levels")


func _board(level: int, quality := &"medium") -> void:
	Options.set_choice(&"quality", quality)
	_player.win_levels(35)
	await _player.open_hall()
	await _player.start(level)
	_player.table.play.input.aim = 1.12
	await skip(0.6)


func _low() -> void:
	Options.set_flag(&"crystal_symbols", true)
	await _board(18, &"low")


func _cascade() -> void:
	await _board(9)
	_player.fire_best()
	await _player.land()
	while _player.status.score < 400:
		await skip(1.5)
		_player.fire_best()
		await _player.land()
	await skip(0.3)


func _power(kind: int) -> void:
	await _board(34)
	_player.table.play.input.power_wanted.emit(kind)
	_player.fire_best()
	await _player.land()
	await skip(0.12)


func _freeze() -> void:
	await _player.open_workshop()
	await press("Freeze")
	await press("PlayBoard")
	await hands.tap(KEY_5)


func _pause() -> void:
	await _board(12)
	_player.table.pause()


func _win() -> void:
	await _board(0)
	await _player.play_out()
	await skip(2.6)


func _loss() -> void:
	await _board(CrystalBook.ENDLESS)
	while _player.status.outcome.is_empty():
		_player.table.play.input.aim = 0.0
		_player.table.play.input.fire_wanted.emit()
		await _player.land()
	await skip(1.6)


func _trial() -> void:
	await _player.open_workshop()
	await press("PlayBoard")
	await skip(0.4)
	await _player.play_out()
	await skip(2.0)
