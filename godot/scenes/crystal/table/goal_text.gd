class_name GoalText
extends RefCounted
## Words for what a round asks of the player.


static func of(status: CrystalStatus) -> String:
	match status.goal:
		&"colour":
			return TranslationServer.translate("Break all of this colour")
		&"drop":
			return TranslationServer.translate("Make balls fall")
		&"score":
			return TranslationServer.translate("Score points")
		&"survive":
			return TranslationServer.translate("Stay above the line")
	return TranslationServer.translate("Clear the board")


## With how many, and the limit if there is one.
static func in_full(status: CrystalStatus) -> String:
	var text: String = of(status)
	if status.goal in [&"drop", &"score"]:
		text += ": %d" % status.left_to_do
	if status.shots_left >= 0:
		text += " · " + TranslationServer.translate("Shots: %d") % status.shots_left
	return text


static func of_loss(status: CrystalStatus) -> String:
	match status.outcome:
		&"out_of_shots":
			return TranslationServer.translate("No shots are left.")
		&"out_of_time":
			return TranslationServer.translate("Time has run out.")
	return TranslationServer.translate("The balls have crossed the line.")
