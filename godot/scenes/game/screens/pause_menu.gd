class_name PauseMenu
extends Screen
## The menu of a game in progress, beside the run's record.

var simulation: Simulation

@onready var saves_button: Button = %SaveLoad
@onready var journal_button: Button = %Journal
@onready var codex_button: Button = %Codex
@onready var statistics_button: Button = %Statistics
@onready var controls_button: Button = %Controls
@onready var options_button: Button = %Options
@onready var title_button: Button = %MainMenu
@onready var exit_button: Button = %Exit
@onready var _record: RunRecord = %Record
@onready var _figures: SurvivalFigures = %Figures
@onready var _note: Label = %Note


func refresh() -> void:
	journal_button.visible = simulation.has_story()
	var mode: ModeFeatures = simulation.get_mode_features()
	saves_button.visible = mode.has_save_slots
	for part: Control in [statistics_button, _record]:
		part.visible = mode.has_travel
	_figures.visible = not mode.has_travel
	if _figures.visible:
		_figures.show_run(simulation.get_hive())
	else:
		_record.show_status(simulation.get_status())
	if mode.has_save_slots:
		_note.text = tr("Leaving writes the autosave.")
	else:
		_note.text = tr("Leaving keeps the run for later.")
