class_name CrystalTable
extends Screen
## The screen on which a round of the crystal game is played. Its owner deals the rounds and keeps
## the records. Any screen above it stops it, with its clock and its effects.

## The round has been decided, or is about to be left or replaced.
signal concluded
signal restart_chosen
signal next_chosen

## The width that a panel and its gaps take on each side of the field.
const SIDE_ROOM: float = 236.0

@export var pause_scene: PackedScene
@export var result_scene: PackedScene

var _info: RoundInfo

@onready var play: TablePlay = %Play
@onready var _result_delay: Timer = %ResultDelay


func _ready() -> void:
	play.input.restart_wanted.connect(_ask_to_restart)
	for wish: Signal in [
		play.input.pause_wanted, play.powers.pause_chosen, Options.device.pad_lost
	]:
		wish.connect(pause)
	play.decided.connect(_result_delay.start)
	play.decided.connect(concluded.emit)
	_result_delay.timeout.connect(_show_result)
	Options.changed.connect(_arrange)
	resized.connect(_arrange)


func _process(_delta: float) -> void:
	# At a planet, it is played over a paused game.
	Options.pacer.keep_smooth_while_watched()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT and is_node_ready():
		# The tree may not be rearranged while a notification passes through it.
		pause.call_deferred()


## Opens the table, if need be, on [param board].
func begin(board: CrystalRound, info: RoundInfo) -> void:
	_info = info
	_result_delay.stop()
	play.begin(board)
	play.scores.begin(info, board.get_status().score)
	play.input.guard()
	_arrange()
	stack.push(self)


func refresh() -> void:
	play.input.guard()


func closed() -> void:
	concluded.emit()


func pause() -> void:
	if stack.top() == self and _result_delay.is_stopped():
		var menu: CrystalPause = _add_screen(pause_scene)
		stack.push(menu)
		menu.restart_chosen.connect(_ask_to_restart)
		menu.leave_chosen.connect(dismiss)


func _show_result() -> void:
	var result: CrystalResult = _add_screen(result_scene)
	stack.interrupt(result)
	result.show_result(play.board.get_status(), _info)
	result.restart_chosen.connect(_restart)
	result.next_chosen.connect(next_chosen.emit)
	result.dismissed.connect(dismiss)


func _ask_to_restart() -> void:
	if play.board.get_status().outcome.is_empty():
		stack.ask(
			tr("Start this board again?"), tr("Its score so far is lost."), tr("Restart"), _restart
		)


func _restart() -> void:
	while stack.top() != self:
		stack.remove(stack.top())
	concluded.emit()
	restart_chosen.emit()


func _add_screen(scene: PackedScene) -> Screen:
	var screen: Screen = stack.add_once(scene)
	screen.add_to_group(FramePacer.PAUSE_GROUP)
	return screen


## The panels keep beside the field, however wide the window is.
func _arrange() -> void:
	var widest: float = size.x - 2.0 * SIDE_ROOM
	play.field.custom_minimum_size.x = minf(size.y * play.field.aspect(), widest)
	%Bloom.visible = Graphics.quality() == Graphics.Quality.ULTRA
