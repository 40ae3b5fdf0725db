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
	_write(%Text, _text_of(entry))
	if entry.kind == &"quest" and entry.total > 0.0 and not entry.done:
		_show_bar(entry.value / entry.total, &"ExpBar")
	_write(%Count, "✓" if is_finished else StoryStyle.count(entry))
	if entry.kind == &"faction":
		(%Count as Label).theme_type_variation = &"BadLabel" if entry.value < 0.0 else &"GoodLabel"
	modulate.a = HudStyle.opacity(done_opacity) if is_finished else 1.0


## After [method show_entry], for a companion who flies.
func show_wingman(wingman: WingmanView) -> void:
	var ship: Ship = wingman.ship
	if ship == null:
		_write(%Figures, StoryStyle.absence(wingman))
		return
	var hull: Array[String] = [
		Numbers.compact(ceilf(ship.get_hull())), Numbers.compact(ceilf(ship.get_max_hull()))
	]
	var figures: PackedStringArray = [
		tr("Hull: %s of %s") % hull,
		tr("Weapon: %s") % wingman.weapon,
		tr("Damage a second: %s") % Numbers.compact(roundf(wingman.damage_a_second)),
	]
	_write(%Figures, " · ".join(figures))
	_show_bar(HudStyle.share(ship.get_hull(), ship.get_max_hull()), &"HullBar")


func _text_of(entry: StoryEntry) -> String:
	if entry.text and entry.kind == &"clock":
		return tr("When it fills: %s") % entry.text
	if entry.text and entry.kind == &"quest" and not entry.done:
		return tr("Next: %s") % entry.text
	return entry.text


func _show_bar(share: float, look: StringName) -> void:
	var bar: ProgressBar = %Bar
	bar.theme_type_variation = look
	bar.value = share
	bar.show()


static func _write(label: Label, text: String) -> void:
	label.text = text
	label.visible = not text.is_empty()
