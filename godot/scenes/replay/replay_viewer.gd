class_name ReplayViewer
extends Node
## Plays a replay file with the game's own world and HUD. It has no means of saving.

const SCENE: String = "res://scenes/replay/replay_viewer.tscn"

## A replay's file, or a folder of its parts.
var file: String = ""
var way_out: Callable = Session.quit

var _tick_rate: int = Engine.physics_ticks_per_second
var _most_ticks_a_frame: int = Engine.max_physics_steps_per_frame
var _level: int = 0

@onready var simulation: Simulation = %Simulation
@onready var bar: ReplayBar = %Bar
@onready var screens: ScreenStack = %Screens


static func open(path: String, afterwards: Callable = Session.quit) -> void:
	Session.curtain.pass_through(
		func() -> void:
			var viewer: ReplayViewer = (load(SCENE) as PackedScene).instantiate()
			viewer.file = path
			viewer.way_out = afterwards
			Session.get_tree().change_scene_to_node(viewer)
	)


func _ready() -> void:
	simulation.packs = Session.packs
	simulation.system_entered.connect(_on_system_entered)
	simulation.stepped.connect(_show_progress)
	simulation.replay_ended.connect(_on_ended)
	simulation.halted.connect(_on_ended)
	bar.pause_chosen.connect(func() -> void: _set_paused(not get_tree().paused))
	bar.step_chosen.connect(_play_one_tick)
	bar.restart_chosen.connect(_begin)
	bar.speed_changed.connect(_set_speed)
	bar.stop_chosen.connect(_skip_stops)
	bar.exit_chosen.connect(way_out)
	screens.changed.connect(func() -> void: bar.set_active(screens.is_empty()))
	Options.gate.focus_changed.connect(_pause_without_focus)
	_begin()


func _exit_tree() -> void:
	_set_speed(1.0)
	get_tree().paused = false
	Audio.stop_loops()


func _begin() -> void:
	var fault: String = simulation.watch(file)
	if not fault.is_empty():
		_set_paused(true)
		screens.tell(tr("The replay could not be read"), fault).dismissed.connect(way_out)
		return
	bar.show_stops(simulation.get_playback().stops)
	_play_on()


func _skip_stops(count: int) -> void:
	if simulation.watch_stop(maxi(simulation.get_playback().stop + count, 0)):
		_play_on()


func _play_on() -> void:
	bar.over = false
	_set_paused(false)
	_show_progress()
	if simulation.get_playback().ended:
		_on_ended.call_deferred()


func _set_paused(paused: bool) -> void:
	get_tree().paused = paused
	bar.paused = paused
	if paused:
		Audio.stop_loops()


func _pause_without_focus() -> void:
	if not Options.gate.has_focus:
		_set_paused(true)


## A tick is a fixed step, so speed is a matter of how many there are. The scale of time keeps the
## effects in step with them.
func _set_speed(speed: float) -> void:
	Engine.physics_ticks_per_second = roundi(_tick_rate * speed)
	Engine.max_physics_steps_per_frame = ceili(_most_ticks_a_frame * maxf(speed, 1.0))
	Engine.time_scale = speed


func _play_one_tick() -> void:
	_set_paused(false)
	await simulation.stepped
	_set_paused(true)


func _show_progress() -> void:
	var playback: PlaybackView = simulation.get_playback()
	bar.show_progress(playback.tick, playback.ticks, _tick_rate)
	bar.show_stop(playback.stop)


func _on_system_entered(level: int) -> void:
	if level != _level:
		Session.curtain.reveal()
	_level = level


func _on_ended() -> void:
	if bar.over:
		return
	bar.over = true
	_set_paused(true)
	_show_progress()
	var outcome: ReplayOutcome = ReplayOutcome.new(simulation)
	screens.tell(outcome.title, outcome.text)
