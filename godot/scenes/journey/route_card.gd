class_name RouteCard
extends MarginContainer
## The system at the end of one route, as a card to press.

## What the notes leave out, each with all before it, until they fit.
enum Brevity { NOTHING, KNOWN_GOAL, NEW_NAMES, NEW_GOAL, MODIFIER_EFFECTS }

const WASH_HEIGHT: float = 120.0
const LINEUP_GAP: float = 6.0
const BARRED_BRIGHTNESS: float = 0.6

var layout: SystemLayout

var _journey: GameJourney
var _colour: Color

@onready var button: Button = %Go
@onready var _face: Control = %Face
@onready var _key: InputCap = %Key
@onready var _notes: RichLine = %Notes
@onready var _lineup: Lineup = %Lineup


func _ready() -> void:
	_face.draw.connect(_paint)
	_notes.resized.connect(_fit_notes)
	button.focus_entered.connect(_follow_focus)
	button.focus_exited.connect(_follow_focus)
	Options.device.changed.connect(_follow_focus)


func show_route(journey: GameJourney, destination: SystemLayout, is_barred: bool) -> void:
	_journey = journey
	layout = destination
	button.disabled = is_barred
	modulate.v = BARRED_BRIGHTNESS if is_barred else 1.0
	_show_kind()
	_write_factions(%Factions as RichLine)
	_write_goal(%Goal as RichLine)
	_write_terms(%Risk as RichLine, %Reward as RichLine)
	_fit_notes()
	_follow_focus()


func _paint() -> void:
	CardWash.paint(_face, _colour, _colour, WASH_HEIGHT, button.has_focus())


func _follow_focus() -> void:
	var on_pad: bool = Options.device.is_pad()
	var own_key: StringName = DraftScreen.key_of(get_index())
	_key.action = own_key if InputMap.has_action(own_key) and not on_pad else &"ui_accept"
	_key.modulate.a = float(not button.disabled and (button.has_focus() or not on_pad))
	_face.queue_redraw()


## A landmark's one route is of no kind, and goes by the name of its guardian.
func _show_kind() -> void:
	var kind: StringName = &""
	var title: String = tr("The only way")
	if layout.route != null:
		kind = layout.route.id
		title = layout.route.title
	elif not layout.bosses.is_empty():
		kind = &"guarded"
		title = layout.bosses[0]
	_colour = RouteStyle.colour(kind)
	(%Icon as TextureRect).texture = Icons.route(kind)
	(%Title as Label).text = title


func _write_factions(line: RichLine) -> void:
	line.clear()
	for faction: Entry in [layout.faction, layout.rival]:
		if faction != null:
			line.put("  " if faction == layout.rival else "")
			line.put_icon(Icons.faction(faction.id))
			line.put(faction.title)
			if _journey.is_new(&"factions", faction.id):
				line.put_new()


func _write_goal(line: RichLine) -> void:
	%Task.visible = layout.goal != null
	if layout.goal == null:
		return
	(%GoalIcon as TextureRect).texture = Icons.goal(layout.goal.id)
	line.clear()
	line.push_font_size(18)
	line.put(layout.goal.title)
	line.pop()
	if _journey.is_new(&"goals", layout.goal.id):
		line.put_new()


func _write_terms(risk: RichLine, reward: RichLine) -> void:
	risk.clear()
	if not layout.risk.is_empty():
		risk.put(layout.risk, &"bad" if layout.danger > 1.0 else &"good")
	elif layout.route == null and not layout.bosses.is_empty():
		risk.put(tr("A boss fight"), &"bad")
	else:
		risk.put(tr("The usual"), &"muted")
	reward.clear()
	if layout.reward == null:
		reward.put(tr("Only what you find"), &"muted")
	else:
		RewardText.write(reward, layout.reward)


func _fit_notes() -> void:
	if layout == null:
		return
	for brevity: Brevity in Brevity.values():
		_write_notes(brevity)
		if _notes.get_content_height() <= _notes.size.y:
			break
	var spare: Vector2 = _notes.size - Vector2(0.0, _notes.get_content_height() + LINEUP_GAP)
	_lineup.offset_top = -spare.y
	_lineup.show_enemies(layout.enemies, spare)


func _write_notes(brevity: Brevity) -> void:
	_notes.clear()
	if layout.goal != null:
		var is_new: bool = _journey.is_new(&"goals", layout.goal.id)
		if brevity < (Brevity.NEW_GOAL if is_new else Brevity.KNOWN_GOAL):
			_notes.put(layout.goal.text, &"muted")
	if layout.bonus != null:
		_notes.begin_line()
		RewardText.write_named(_notes, tr("Bonus"), layout.bonus)
	for modifier: Entry in layout.modifiers:
		_notes.begin_line()
		if brevity < Brevity.MODIFIER_EFFECTS:
			_notes.put_entry(modifier, &"accent")
		else:
			_notes.put(modifier.title, &"accent")
	var strangers: PackedStringArray = _journey.get_strangers(layout)
	if layout.has_hive or not strangers.is_empty():
		_notes.begin_line()
	if layout.has_hive:
		_notes.put_tag(&"hive", tr("Hive"), &"credits")
	if not strangers.is_empty():
		var count: String = tr_n("%d kind of enemy", "%d kinds of enemy", strangers.size())
		var is_brief: bool = brevity >= Brevity.NEW_NAMES and strangers.size() > 1
		_notes.put_tag(&"new", tr("New!"), &"good")
		_notes.put(" " + (count % strangers.size() if is_brief else ", ".join(strangers)))
