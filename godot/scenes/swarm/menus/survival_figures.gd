class_name SurvivalFigures
extends VBoxContainer
## How far a run of Survival has got.


func show_run(hive: HiveView) -> void:
	(%Round as Label).text = str(hive.round)
	(%Kills as Label).text = str(hive.kills)
	(%Time as Label).text = TimeText.duration(hive.seconds)
