class_name GameSaver
extends Node
## Saves the game in progress, and knows whether any of it is unsaved.

## Only for the first of a run of failures, so that a full disk does not nag.
signal autosave_failed(cause: String)
## An expedition has been won or lost, and [member news] is ready.
signal run_finished(news: RunNews)

## The most of an expedition that a killed process can lose.
const KEEP_SECONDS: float = 3.0

@export var simulation: Simulation
@export var photographer: WorldPhotographer

var autosaves: bool = true
var has_unsaved_play: bool = false
## What the expedition brought the profile, once it is over. It is blank if it was not entered.
var news: RunNews = RunNews.new()
## Why the expedition's end could not be stored, or "".
var end_fault: String = ""

var _failing: bool = false
## The latest picture of this system, and whether the world has moved since.
var _picture: PackedByteArray = []
var _picture_is_old: bool = true
## The slots that were saved with an old picture or none. A save never waits for one.
var _awaiting_picture: Array[int] = []
var _survival: SurvivalStore = SurvivalStore.at(Session.saves.folder)
var _expeditions: ExpeditionStore = ExpeditionStore.at(Session.saves.folder)


func _ready() -> void:
	for change: Signal in [
		simulation.stepped, simulation.inventory.refitted, simulation.shop.traded
	]:
		change.connect(func() -> void: has_unsaved_play = true)
	for moment: Signal in [
		simulation.journey.system_cleared, simulation.shop.traded, simulation.journey.undocked
	]:
		moment.connect(autosave)
	simulation.board_won.connect(autosave)
	simulation.hive_round_cleared.connect(autosave.unbind(1))
	simulation.hive_banked.connect(autosave.unbind(2))
	simulation.stepped.connect(func() -> void: _picture_is_old = true)
	simulation.system_entered.connect(_forget_picture.unbind(1))
	photographer.taken.connect(_on_picture_taken)
	simulation.expedition.ended.connect(_on_run_ended.unbind(1))
	simulation.system_entered.connect(func(_level: int) -> void: end_fault = "")
	# So that a kill is no way to try another answer.
	simulation.story_told.connect(_keep_run.unbind(1), CONNECT_DEFERRED)
	_start_keeping()


func _notification(what: int) -> void:
	if what != NOTIFICATION_PAUSED:
		return
	# So that a save from a menu, or on the way out of one, has its picture at hand.
	if _picture_is_old:
		photographer.take()
	# Without slots there is no other save. A failure opens a screen, which a notification may not.
	if has_unsaved_play and not simulation.get_mode_features().has_save_slots:
		autosave.call_deferred()


## Returns why it could not, or "".
func save(slot: int, save_name: String = "") -> String:
	var fault: String = Session.saves.write_labelled(slot, simulation, save_name, _picture)
	if not fault.is_empty():
		return fault
	has_unsaved_play = false
	if _picture_is_old:
		_awaiting_picture.erase(Session.saves.written)
		_awaiting_picture.append(Session.saves.written)
		photographer.take()
	return ""


func autosave() -> void:
	var fault: String = try_autosave()
	# The end screen tells of that one.
	if fault.is_empty() or fault != end_fault:
		_report(fault)


## As [method autosave], but the caller tells the player of a failure. An expedition and a run of
## Survival each have a file of their own.
func try_autosave() -> String:
	if not (autosaves and simulation.is_playing()):
		return ""
	if simulation.get_mode_features().has_save_slots:
		return save(SaveStore.AUTOSAVE)
	var run: RunView = simulation.expedition.get_run()
	if run != null and run.ended:
		return "" if news.run_id == simulation.get_campaign() else _finish_run()
	if run != null:
		_expeditions.keep(simulation)
		has_unsaved_play = not _expeditions.fault.is_empty()
		return _expeditions.fault
	if simulation.get_status().destroyed:
		return ""
	_survival.suspend(simulation)
	has_unsaved_play = not _survival.fault.is_empty()
	return _survival.fault


## Ends the expedition where it stands. Returns why it could not, or "".
func abandon() -> String:
	return _finish_run()


## It runs on in menus, where picks are made.
func _start_keeping() -> void:
	var timer: Timer = Timer.new()
	timer.process_mode = PROCESS_MODE_ALWAYS
	timer.timeout.connect(_keep_run)
	add_child(timer)
	timer.start(KEEP_SECONDS)


func _keep_run() -> void:
	if not (autosaves and end_fault.is_empty()):
		return
	_expeditions.keep_soon(simulation)
	if not _expeditions.fault.is_empty():
		_report(_expeditions.fault)


func _finish_run() -> String:
	if autosaves:
		var entered: RunNews = _expeditions.finish(simulation)
		news = RunNews.new() if entered == null else entered
		has_unsaved_play = entered == null
	return _expeditions.fault


func _report(fault: String) -> void:
	var was_failing: bool = _failing
	_failing = not fault.is_empty()
	if _failing and not was_failing:
		autosave_failed.emit(fault)


func _on_run_ended() -> void:
	end_fault = try_autosave()
	run_finished.emit(news)


func _forget_picture() -> void:
	_picture = []
	_picture_is_old = true
	_awaiting_picture.clear()
	if get_tree().paused:
		photographer.take()


func _on_picture_taken(jpeg: PackedByteArray) -> void:
	_picture = jpeg
	_picture_is_old = false
	for slot: int in _awaiting_picture:
		# A failure costs only the picture, and is not worth a word.
		Session.saves.set_thumbnail(slot, jpeg)
	_awaiting_picture.clear()
