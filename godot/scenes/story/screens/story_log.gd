class_name StoryLog
extends ReadingPane
## All that the stories have said and done, under the systems where it happened. The text is added
## as it is, and never parsed as markup.


func show_lines(lines: Array[StoryLine]) -> void:
	clear()
	var level: int = 0
	for line: StoryLine in lines:
		if line.level != level:
			_write(("\n" if level > 0 else "") + tr("System %d") % line.level + "\n", &"accent")
			level = line.level
		if not line.title.is_empty():
			_write("%s: %s\n" % [line.title, line.text], &"muted")
			continue
		if line.speaker != null:
			var colour: StringName = &"credits" if line.speaker.title.is_empty() else &"native"
			_write(Portraits.name_of(line.speaker) + ": ", colour)
		_write(line.text + "\n", &"text")
	if lines.is_empty():
		_write(tr("Nothing yet"), &"muted")


func _write(words: String, colour: StringName) -> void:
	push_color(HudStyle.colour(colour))
	add_text(words)
	pop()
