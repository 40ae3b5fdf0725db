class_name TrackerRow
extends HBoxContainer
## A glyph or a dial, a name and a count.


func show_entry(entry: StoryEntry) -> void:
	var is_clock: bool = entry.kind == &"clock"
	($Dial as Control).visible = is_clock
	if is_clock:
		($Dial as ClockDial).show_clock(entry)
	var glyph: TextureRect = $Glyph
	glyph.visible = not is_clock
	StoryStyle.dress(glyph, entry.kind)
	($Title as Label).text = entry.title
	($Count as Label).text = StoryStyle.count(entry)
