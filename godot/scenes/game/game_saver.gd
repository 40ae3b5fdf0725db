class_name GameSaver
extends Node
## Saves the game in progress, and knows whether any of it is unsaved.

## Only for the first of a run of failures, so that a full disk does not nag.
signal autosave_failed(cause: String)

@export var simulation: Simulation

var autosaves: bool = true
var has_unsaved_play: bool = false

var _failing: bool = false


func _ready() -> void:
	for change: Signal in [simulation.stepped, simulation.refitted, simulation.traded]:
		change.connect(func() -> void: has_unsaved_play = true)
	simulation.system_cleared.connect(autosave)
	simulation.undocked.connect(autosave)


## Returns why it could not, or "".
func save(slot: int) -> String:
	var fault: String = Session.saves.write(slot, simulation)
	if fault.is_empty():
		has_unsaved_play = false
	return fault


func autosave() -> void:
	if not _may_autosave():
		return
	var fault: String = save(SaveStore.AUTOSAVE)
	var was_failing: bool = _failing
	_failing = not fault.is_empty()
	if _failing and not was_failing:
		autosave_failed.emit(fault)


## As [method autosave], but the caller tells the player of a failure.
func save_on_leaving() -> String:
	return save(SaveStore.AUTOSAVE) if _may_autosave() else ""


func _may_autosave() -> bool:
	return autosaves and simulation.is_playing()
