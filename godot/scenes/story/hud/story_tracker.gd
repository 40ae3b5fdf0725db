class_name StoryTracker
extends PanelContainer
## What the stories ask of the player and do to the ship just now, in a few short rows; the
## wingmen; and the keys of the journal and the hail. The journal has the rest.

const SECTIONS: Array[StringName] = [&"here", &"conditions", &"clocks", &"quests"]
## The most pressing kinds first. The others are left to the journal.
const KINDS: Array[StringName] = [
	&"fight",
	&"exposure",
	&"stasis",
	&"condition",
	&"beacon",
	&"site",
	&"clock",
	&"quest",
	&"bargain",
	&"boon",
	&"season"
]

@export var row_scene: PackedScene
@export var most_rows: int = 6
@export var most_quests: int = 2

var _outdated: bool = true
var _fighting: bool = false
var _has_rows: bool = false
## The rows in use, and those of them that are for wingmen.
var _listed: Array[Node] = []
var _wing: Array[Node] = []

@onready var _simulation: Simulation = (owner as Hud).simulation
@onready var _rows: Container = %Rows
@onready var _hail: HudKeyHint = %Hail


func _ready() -> void:
	_simulation.story_moved.connect(_outdate)
	_simulation.system_entered.connect(_outdate.unbind(1))
	_simulation.fight.ship_destroyed.connect(_on_ship_destroyed.unbind(4))
	($Beat as Timer).timeout.connect(follow)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		_outdate()


func follow() -> void:
	if not _simulation.has_story():
		hide()
		return
	_offer_hail()
	var wingmen: Array[WingmanView] = _simulation.get_wingmen()
	if _outdated or wingmen.size() != _wing.size():
		_outdated = false
		_list(wingmen.size())
	for index: int in wingmen.size():
		(_wing[index] as TrackerRow).show_wingman(wingmen[index])
	# Until a story has something to show, it stays out of the way of the first lessons.
	visible = _has_rows or _hail.visible or not _wing.is_empty()


## The last rows give way.
func fit_into(height: float) -> void:
	var frame: float = get_combined_minimum_size().y - _rows.get_combined_minimum_size().y
	HudColumn.show_within(_listed, height - frame, 0.0)


func _outdate() -> void:
	_outdated = true


func _on_ship_destroyed() -> void:
	_outdated = _outdated or _fighting


func _list(wingmen: int) -> void:
	var entries: Array[StoryEntry] = []
	for section: StringName in SECTIONS:
		entries.append_array(_simulation.get_story_entries(section))
	var names: Array = _of_kind(entries, &"system").map(
		func(one: StoryEntry) -> String: return one.title
	)
	(%System as Label).text = " · ".join(names)
	(%System as Label).visible = not names.is_empty()
	_fighting = not _of_kind(entries, &"fight").is_empty()
	var shown: Array[StoryEntry] = []
	for kind: StringName in KINDS:
		var found: Array[StoryEntry] = _of_kind(entries, kind)
		shown.append_array(found.slice(-most_quests) if kind == &"quest" else found)
	_fill(shown.slice(0, most_rows), wingmen)
	var decisions: Array[StoryEntry] = _simulation.get_story_entries(&"decisions")
	var is_undecided: bool = not _of_kind(decisions, &"question").is_empty()
	(%Journal as HudKeyHint).text = tr("Journal") + (" ★" if is_undecided else "")
	_has_rows = is_undecided or entries.size() > _of_kind(entries, &"season").size()


## A quest's next step has a row of its own.
func _fill(entries: Array[StoryEntry], wingmen: int) -> void:
	var has_step: Callable = func(one: StoryEntry) -> bool: return one.kind == &"quest" and one.text
	var count: int = entries.size() + entries.filter(has_step).size() + wingmen
	_listed = RowList.fill(_rows, row_scene, count)
	var free: Array[Node] = _listed.duplicate()
	for entry: StoryEntry in entries:
		(free.pop_front() as TrackerRow).show_entry(entry)
		if has_step.call(entry):
			(free.pop_front() as TrackerRow).show_step(entry)
	_wing = free


func _offer_hail() -> void:
	var contacts: Array[StoryContact] = _simulation.get_story_contacts()
	var eager: int = contacts.find_custom(func(one: StoryContact) -> bool: return one.has_news)
	_hail.visible = not contacts.is_empty()
	_hail.text = tr("Hail") + (" ★" if eager >= 0 else "")


static func _of_kind(entries: Array[StoryEntry], kind: StringName) -> Array[StoryEntry]:
	var is_wanted: Callable = func(entry: StoryEntry) -> bool:
		return entry.kind == kind and not (entry.done and kind == &"quest")
	return entries.filter(is_wanted)
