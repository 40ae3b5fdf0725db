class_name ProfileWatch
extends Node
## Gives the profile a game's codex and feats, at the moments when they may have changed.
##
## It comes before the saver in the scene, so that it sees a run's end before the run is entered.

@export var simulation: Simulation
@export var saver: GameSaver

## The game has written its own file at most of these moments, so the profile's waits a little.
@onready var _delay: Timer = %Delay


func _ready() -> void:
	for moment: Signal in [
		simulation.journey.system_cleared, simulation.journey.docked, simulation.inventory.refitted
	]:
		moment.connect(_note_soon)
	simulation.system_entered.connect(_note_soon.unbind(1))
	simulation.hive_round_began.connect(_note_soon.unbind(1))
	simulation.hive_round_cleared.connect(_note_soon.unbind(1))
	simulation.fight.player_died.connect(_note.unbind(2))
	simulation.expedition.ended.connect(_note.unbind(1))
	_delay.timeout.connect(_note)


func _notification(what: int) -> void:
	# Every way out of a game, and to another save, leads through a menu.
	if what == NOTIFICATION_PAUSED:
		_note.call_deferred()
	elif what == NOTIFICATION_WM_CLOSE_REQUEST:
		_note()


func _note_soon() -> void:
	if _delay.is_stopped():
		_delay.start()


func _note() -> void:
	if is_inside_tree() and saver.autosaves and not simulation.autopilot:
		get_tree().call_group(FeatNote.GROUP, &"announce", Session.profile.note(simulation))
