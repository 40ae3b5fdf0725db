class_name SwarmMenus
extends Node
## Opens a Hive's dialog and the end of a run of Survival, and keeps Survival's records.

@export var screens: ScreenStack
@export var dialog: HiveDialog
@export var ending: SurvivalEnding
## From the last kill of a round to the dialog.
@export var choice_delay: Timer

var simulation: Simulation


func _ready() -> void:
	simulation.hive_round_cleared.connect(choice_delay.start.unbind(1))
	simulation.system_entered.connect(choice_delay.stop.unbind(1))
	simulation.hive_lost.connect(_on_hive_lost)
	simulation.hive_lost.connect(choice_delay.stop)
	simulation.hive_banked.connect(choice_delay.stop.unbind(2))
	choice_delay.timeout.connect(_on_choice_due)


## Whether the Hive waits for a word from the player, here and now.
func has_choice() -> bool:
	return simulation.can(GameCommand.wake_hive()) or simulation.can(GameCommand.bank_stake())


func _on_choice_due() -> void:
	if has_choice() and not simulation.autopilot:
		screens.interrupt(dialog)


func _on_hive_lost() -> void:
	if simulation.get_mode_features().ends_at_death and not simulation.autopilot:
		var store: SurvivalStore = SurvivalStore.at(Session.saves.folder)
		ending.place = store.finish(simulation)
		ending.fault = store.fault
