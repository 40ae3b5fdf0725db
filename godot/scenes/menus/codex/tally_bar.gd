class_name TallyBar
extends VBoxContainer
## How much of a whole the player has, in words and as a bar.


## [param pattern] is translated, and has a place for each number.
func show_share(pattern: String, had: int, total: int) -> void:
	(%Found as Label).text = pattern % [had, total]
	(%Completion as ProgressBar).value = HudStyle.share(had, total)
