class_name PauseMenu
extends Screen
## The menu of a game in progress, beside the run's record.

signal saves_chosen
signal journal_chosen
signal codex_chosen
signal statistics_chosen
signal controls_chosen
signal options_chosen
signal title_chosen
signal exit_chosen

var simulation: Simulation

@onready var _record: RunRecord = %Record
@onready var _figures: SurvivalFigures = %Figures
@onready var _note: Label = %Note


func _ready() -> void:
	(%SaveLoad as Button).pressed.connect(saves_chosen.emit)
	(%Journal as Button).pressed.connect(journal_chosen.emit)
	(%Codex as Button).pressed.connect(codex_chosen.emit)
	(%Statistics as Button).pressed.connect(statistics_chosen.emit)
	(%Controls as Button).pressed.connect(controls_chosen.emit)
	(%Options as Button).pressed.connect(options_chosen.emit)
	(%MainMenu as Button).pressed.connect(title_chosen.emit)
	(%Exit as Button).pressed.connect(exit_chosen.emit)


func refresh() -> void:
	(%Journal as Button).visible = simulation.has_story()
	var mode: ModeFeatures = simulation.get_mode_features()
	(%SaveLoad as Button).visible = mode.has_save_slots
	for part: Control in [%Statistics, _record]:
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
