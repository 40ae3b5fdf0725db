class_name SurvivalEnding
extends Screen
## The end of a run of Survival, beside the records.

var simulation: Simulation
## The run's place in the records from 0, or -1; and why it could not be entered, or "".
var place: int = -1
var fault: String = ""

@onready var title_button: Button = %MainMenu


func _ready() -> void:
	(%Again as Button).pressed.connect(func() -> void: simulation.apply(GameCommand.retry()))


func refresh() -> void:
	var verdict: Label = %Verdict
	verdict.visible = place >= 0
	verdict.text = (
		tr("A new record!") if place == 0 else tr("Place %d in the records") % (place + 1)
	)
	(%Figures as SurvivalFigures).show_run(simulation.get_hive())
	(%Records as RecordsTable).show_records(place, fault)
