class_name RunSummary
extends Container
## A run's four chief figures.


func show_status(status: GameStatus) -> void:
	(%PlayTime as Label).text = TimeText.duration(status.seconds)
	(%Cleared as Label).text = Numbers.compact(status.systems_cleared)
	(%Kills as Label).text = Numbers.compact(status.kills)
	(%Deaths as Label).text = Numbers.compact(status.deaths)
