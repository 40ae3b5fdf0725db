class_name ExpeditionRecord
extends VBoxContainer
## Where an expedition stands, with its Heat and its code.

@onready var rules_button: Button = %Rules


func show_run(simulation: Simulation) -> void:
	var run: RunView = simulation.expedition.get_run()
	var status: GameStatus = simulation.get_status()
	%Ship.text = tr("ship." + status.ship)
	%Heat.text = str(run.heat)
	%Sector.text = "%d / %d" % [run.sector, run.sectors]
	%Stop.text = "%d / %d" % [run.stop, run.stops]
	%PilotLevel.text = str(status.pilot_level)
	%PlayTime.text = TimeText.duration(status.seconds)
	%Kills.text = Numbers.compact(status.kills)
	RunMarks.write(%Marks, run)
	rules_button.visible = run.heat > 0
	rules_button.text = tr("The rules of Heat %d") % run.heat
	(%Code as CodeButton).show_run(simulation.expedition)
