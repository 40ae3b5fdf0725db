class_name SwarmMenus
extends Node
## Opens a Hive's dialog, Survival's draft and shop and the end of its run, and keeps its records.

@export var screens: ScreenStack
@export var dialog: HiveDialog
@export var ending: SurvivalEnding
@export var draft: Screen
@export var refit: Screen
## From the last kill of a round to the dialog or the draft.
@export var choice_delay: Timer

var simulation: Simulation

## Survival is between two rounds.
var _is_resting: bool = false


func _ready() -> void:
	simulation.hive_round_cleared.connect(choice_delay.start.unbind(1))
	simulation.system_entered.connect(choice_delay.stop.unbind(1))
	simulation.hive_lost.connect(_on_hive_lost)
	simulation.hive_lost.connect(choice_delay.stop)
	simulation.hive_banked.connect(choice_delay.stop.unbind(2))
	simulation.system_entered.connect(_note_rest.unbind(1))
	simulation.journey.docked.connect(_note_rest)
	simulation.journey.undocked.connect(_note_rest)
	simulation.stepped.connect(_on_stepped)
	choice_delay.timeout.connect(_on_choice_due)


## Whether the Hive waits for a word from the player, here and now.
func has_choice() -> bool:
	return simulation.can(GameCommand.wake_hive()) or simulation.can(GameCommand.bank_stake())


func _note_rest() -> void:
	var hive: HiveView = simulation.get_hive()
	_is_resting = hive != null and hive.stage == &"resting"


## Only the shop's screen ends a rest, so it opens whenever nothing else is in the way.
func _on_stepped() -> void:
	if (
		_is_resting
		and choice_delay.is_stopped()
		and screens.is_empty()
		and not simulation.autopilot
	):
		if simulation.get_talent_offer().is_empty():
			screens.interrupt(refit)
		else:
			screens.push(refit)
			screens.interrupt(draft)


func _on_choice_due() -> void:
	if has_choice() and not simulation.autopilot:
		screens.interrupt(dialog)


func _on_hive_lost() -> void:
	if simulation.get_mode_features().ends_at_death and not simulation.autopilot:
		var store: SurvivalStore = SurvivalStore.at(Session.saves.folder)
		ending.place = store.finish(simulation)
		ending.fault = store.fault
