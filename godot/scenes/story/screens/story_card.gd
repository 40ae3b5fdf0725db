class_name StoryCard
extends FocusablePanel
## One row of the journal.

## How faint a finished quest is.
@export var done_opacity: float = 0.65


func show_entry(entry: StoryEntry) -> void:
	var is_clock: bool = entry.kind == &"clock"
	var is_finished: bool = entry.done and entry.kind == &"quest"
	(%Portrait as PortraitFrame).show_speaker(entry.speaker)
	(%Dial as Control).visible = is_clock
	if is_clock:
		(%Dial as ClockDial).show_clock(entry)
	var glyph: TextureRect = %Glyph
	glyph.visible = entry.speaker == null and not is_clock
	StoryStyle.dress(glyph, entry.kind)
	if is_finished:
		glyph.self_modulate = HudStyle.colour(&"good")
	_write(%Title, entry.title)
	_write(%Text, tr("When it fills: %s") % entry.text if is_clock and entry.text else entry.text)
	_write(%Count, "✓" if is_finished else StoryStyle.count(entry))
	if entry.kind == &"faction":
		(%Count as Label).theme_type_variation = &"BadLabel" if entry.value < 0.0 else &"GoodLabel"
	modulate.a = HudStyle.opacity(done_opacity) if is_finished else 1.0


static func _write(label: Label, text: String) -> void:
	label.text = text
	label.visible = not text.is_empty()
