class_name SurvivalEnding
extends Screen
## The end of a run of Survival: its figures and build, beside the records.

var simulation: Simulation
## The run's place in the records from 0, or -1; and why it could not be entered, or "".
var place: int = -1
var fault: String = ""

@onready var title_button: Button = %MainMenu
@onready var _card: TalentCard = %Card


func _ready() -> void:
	(%Again as Button).pressed.connect(func() -> void: simulation.apply(GameCommand.retry()))
	(%Build as RunBuild).pointed.connect(_explain)


func refresh() -> void:
	var verdict: Label = %Verdict
	verdict.visible = place >= 0
	verdict.text = (
		tr("A new record!") if place == 0 else tr("Place %d in the records") % (place + 1)
	)
	var run: SurvivalRun = SurvivalStore.run_of(simulation)
	(%Choice as Label).text = "%s · %s" % [run.choice.ship.title, run.choice.kit.title]
	(%Figures as SurvivalFigures).show_run(simulation.get_hive())
	(%Build as RunBuild).show_run(simulation)
	(%Records as RecordsTable).show_records(fault, place, run.old_rules)


func _explain(tile: BuildTile) -> void:
	_card.visible = tile != null
	if tile != null:
		tile.explain.call(_card)
		_card.reset_size()
		_card.global_position = (%Board as Control).global_position
