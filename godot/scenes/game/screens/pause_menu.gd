class_name PauseMenu
extends Screen
## The menu of a game in progress, beside the run's record.

## The player has given an expedition up, and the profile has it.
signal abandoned

var simulation: Simulation
var saver: GameSaver

@onready var chart_button: Button = %Chart
@onready var reload_button: Button = %ReloadPack
@onready var map_button: Button = %Map
@onready var saves_button: Button = %SaveLoad
@onready var journal_button: Button = %Journal
@onready var codex_button: Button = %Codex
@onready var statistics_button: Button = %Statistics
@onready var controls_button: Button = %Controls
@onready var options_button: Button = %Options
@onready var title_button: Button = %MainMenu
@onready var exit_button: Button = %Exit
@onready var _abandon: Button = %Abandon
@onready var _record: RunRecord = %Record
@onready var _figures: SurvivalFigures = %Figures
@onready var _expedition: ExpeditionRecord = %Expedition
@onready var _note: Label = %Note


func _ready() -> void:
	_abandon.pressed.connect(_ask_to_abandon)
	_expedition.rules_button.pressed.connect(_show_heat_rules)


func refresh() -> void:
	var mode: ModeFeatures = simulation.get_mode_features()
	var is_under_way: bool = mode.has_chart and not simulation.expedition.get_run().ended
	chart_button.visible = mode.has_chart
	map_button.visible = mode.has_travel
	reload_button.visible = Session.flags.has("--pack") and Session.packs.has_imports()
	# An expedition's story has nothing to show before its first event.
	journal_button.visible = (
		not simulation.get_story_log().is_empty() if mode.has_chart else simulation.has_story()
	)
	saves_button.visible = mode.has_save_slots
	_abandon.visible = is_under_way
	title_button.text = tr("Suspend") if is_under_way else tr("Main menu")
	_show_record(mode)
	_note.visible = is_under_way or not mode.has_chart
	if mode.has_save_slots:
		_note.text = tr("Leaving writes the autosave.")
	else:
		_note.text = tr("Leaving keeps the run for later.")


func _show_record(mode: ModeFeatures) -> void:
	_expedition.visible = mode.has_chart
	_record.visible = mode.has_travel and not mode.has_chart
	_figures.visible = not mode.has_travel
	if _expedition.visible:
		_expedition.show_run(simulation)
	elif _figures.visible:
		_figures.show_run(simulation.get_hive())
	else:
		_record.show_status(simulation.get_status())


func _show_heat_rules() -> void:
	var rules: Array[Entry] = simulation.expedition.get_heat_steps()
	HeatRules.show_on(stack, rules, rules.size())


func _ask_to_abandon() -> void:
	var text: String = tr(
		"It ends here, and cannot be resumed. The feats that you have earned stay."
	)
	stack.ask(tr("Abandon the expedition?"), text, tr("Abandon"), _give_up)


func _give_up() -> void:
	var fault: String = saver.abandon()
	if fault.is_empty():
		abandoned.emit()
	else:
		stack.tell(tr("The game could not be saved"), fault)
