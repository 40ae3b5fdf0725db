class_name TrackerRow
extends HBoxContainer
## A glyph or a dial with a name and a count, a quest's next step, or a wingman and its hull.

@onready var _glyph: TextureRect = $Glyph
@onready var _dial: ClockDial = $Dial
@onready var _title: Label = $Title
@onready var _step: Label = $Step
@onready var _hull: ProgressBar = $Hull
@onready var _count: Label = $Count


func show_entry(entry: StoryEntry) -> void:
	var is_clock: bool = entry.kind == &"clock"
	_show_only([(_dial as Control) if is_clock else _glyph, _title, _count])
	if is_clock:
		_dial.show_clock(entry)
	StoryStyle.dress(_glyph, entry.kind)
	_title.text = entry.title
	_count.text = StoryStyle.count(entry)


func show_step(quest: StoryEntry) -> void:
	_show_only([_glyph, _step])
	_glyph.texture = null
	_step.text = quest.text


func show_wingman(wingman: WingmanView) -> void:
	var ship: Ship = wingman.ship
	_show_only([_glyph, _title, (_count as Control) if ship == null else _hull])
	StoryStyle.dress(_glyph, &"wingman")
	_title.text = wingman.title
	if ship == null:
		_count.text = StoryStyle.absence(wingman)
	else:
		_hull.value = HudStyle.share(ship.get_hull(), ship.get_max_hull())


func _show_only(parts: Array[Control]) -> void:
	for part: Control in get_children():
		part.visible = part in parts
