class_name RunRecord
extends GridContainer
## Where a run stands, and its chief figures.


func show_status(status: GameStatus) -> void:
	(%System as Label).text = str(status.level)
	(%PilotLevel as Label).text = str(status.pilot_level)
	(%Difficulty as Label).text = status.difficulty_title
	(%PlayTime as Label).text = TimeText.duration(status.seconds)
	(%Cleared as Label).text = Numbers.compact(status.systems_cleared)
	(%Kills as Label).text = Numbers.compact(status.kills)
	(%Items as Label).text = Numbers.compact(status.items_found)
	(%Deaths as Label).text = Numbers.compact(status.deaths)
	(%Seed as Label).text = status.seed
