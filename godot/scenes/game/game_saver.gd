class_name GameSaver
extends Node
## Saves the game in progress, and knows whether any of it is unsaved.

## Only for the first of a run of failures, so that a full disk does not nag.
signal autosave_failed(cause: String)

@export var simulation: Simulation
@export var photographer: WorldPhotographer

var autosaves: bool = true
var has_unsaved_play: bool = false

var _failing: bool = false
## The latest picture of this system, and whether the world has moved since.
var _picture: PackedByteArray = []
var _picture_is_old: bool = true
## The slots that were saved with an old picture or none. A save never waits for one.
var _awaiting_picture: Array[int] = []
var _survival: SurvivalStore = SurvivalStore.at(Session.saves.folder)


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
	var was_failing: bool = _failing
	_failing = not fault.is_empty()
	if _failing and not was_failing:
		autosave_failed.emit(fault)


## As [method autosave], but the caller tells the player of a failure. A run of Survival is kept
## in a file of its own.
func try_autosave() -> String:
	if not (autosaves and simulation.is_playing()):
		return ""
	if simulation.get_mode_features().has_save_slots:
		return save(SaveStore.AUTOSAVE)
	if simulation.get_status().destroyed:
		return ""
	_survival.suspend(simulation)
	has_unsaved_play = not _survival.fault.is_empty()
	return _survival.fault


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
