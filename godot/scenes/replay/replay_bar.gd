class_name ReplayBar
extends PanelContainer
## The time of a replay, and the buttons that pause it, set its speed and skip its stops.

signal pause_chosen
signal step_chosen
signal restart_chosen
signal exit_chosen
## So many stops on, or back.
signal stop_chosen(count: int)
signal speed_changed(speed: float)

const SPEEDS: Array[float] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0]
const SPEED_NAMES: Array[String] = ["1/4", "1/2", "1", "2", "4", "8"]
const MARK_COLOUR: Color = Color(1.0, 1.0, 1.0, 0.55)
## How far the mark of a stop stands out of the bar.
const MARK_REACH: float = 3.0

var paused: bool = false:
	set(value):
		paused = value
		_refresh()
## The replay has ended, and can only be begun again.
var over: bool = false:
	set(value):
		over = value
		_refresh()

var _speed: int = SPEEDS.find(1.0)
var _active: bool = true
## The tick at which each stop begins.
var _stops: PackedInt64Array = []

@onready var _play: Button = %Play
@onready var _step: Button = %Step
@onready var _progress: ProgressBar = %Progress


func _ready() -> void:
	_play.pressed.connect(_on_play_pressed)
	_step.pressed.connect(step_chosen.emit)
	(%Slower as Button).pressed.connect(_change_speed.bind(-1))
	(%Faster as Button).pressed.connect(_change_speed.bind(1))
	(%Previous as Button).pressed.connect(stop_chosen.emit.bind(-1))
	(%Next as Button).pressed.connect(stop_chosen.emit.bind(1))
	_progress.draw.connect(_draw_marks)
	(%Exit as Button).pressed.connect(exit_chosen.emit)
	_refresh()
	set_active(true)


func _unhandled_input(event: InputEvent) -> void:
	if not _active:
		return
	if ActionEvents.is_press(event, &"pause") and not over:
		pause_chosen.emit()
	elif event.is_action_pressed(&"menu_more", true) and not over:
		step_chosen.emit()
	elif event.is_action_pressed(&"menu_previous_tab"):
		_change_speed(-1)
	elif event.is_action_pressed(&"menu_next_tab"):
		_change_speed(1)
	else:
		return
	get_viewport().set_input_as_handled()


## It takes no input while a notice is open.
func set_active(active: bool) -> void:
	_active = active
	focus_behavior_recursive = FOCUS_BEHAVIOR_INHERITED if active else FOCUS_BEHAVIOR_DISABLED
	if active:
		_play.grab_focus()


func show_progress(tick: int, ticks: int, ticks_a_second: float) -> void:
	_progress.max_value = maxi(ticks, 1)
	_progress.value = tick
	var now: String = TimeText.duration(tick / ticks_a_second)
	(%Time as Label).text = "%s / %s" % [now, TimeText.duration(ticks / ticks_a_second)]
	(%Tick as Label).text = tr("Tick %d") % tick


## With only one, there is none to skip to.
func show_stops(ticks: PackedInt64Array) -> void:
	_stops = ticks
	(%Stops as Control).visible = ticks.size() > 1
	_progress.queue_redraw()


## [param stop] counts from 0.
func show_stop(stop: int) -> void:
	(%Stop as Label).text = tr("Stop %d") % (stop + 1)


func _draw_marks() -> void:
	for tick: int in _stops.slice(1):
		var x: float = roundf(_progress.size.x * tick / _progress.max_value)
		var mark: Rect2 = Rect2(x, -MARK_REACH, 1.0, _progress.size.y + 2.0 * MARK_REACH)
		_progress.draw_rect(mark, MARK_COLOUR)


func _on_play_pressed() -> void:
	if over:
		restart_chosen.emit()
	else:
		pause_chosen.emit()


func _change_speed(steps: int) -> void:
	_speed = clampi(_speed + steps, 0, SPEEDS.size() - 1)
	_refresh()
	speed_changed.emit(SPEEDS[_speed])


func _refresh() -> void:
	if over:
		_play.text = tr("Watch again")
	else:
		_play.text = tr("Play on") if paused else tr("Pause")
	_step.disabled = over
	(%Speed as Label).text = SPEED_NAMES[_speed] + "×"
