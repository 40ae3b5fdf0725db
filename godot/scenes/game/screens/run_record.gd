class_name RunRecord
extends RunSummary
## Where a run stands, and its chief figures.


func show_status(status: GameStatus) -> void:
	super(status)
	(%System as Label).text = str(status.level)
	(%PilotLevel as Label).text = str(status.pilot_level)
	(%Difficulty as Label).text = status.difficulty_title
	(%Items as Label).text = Numbers.compact(status.items_found)
	(%Seed as Label).text = status.seed
