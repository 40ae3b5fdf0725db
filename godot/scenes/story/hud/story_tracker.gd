class_name StoryTracker
extends PanelContainer
## What the stories ask of the player and do to the ship just now, in a few short rows, and the
## keys of the journal and the hail. The journal has the rest.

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
	&"season"
]

@export var row_scene: PackedScene
@export var most_rows: int = 6
@export var most_quests: int = 2

var _outdated: bool = true
var _fighting: bool = false
var _has_rows: bool = false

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
	if _outdated:
		_outdated = false
		_list()
	# Until a story has something to show, it stays out of the way of the first lessons.
	visible = _has_rows or _hail.visible


func _outdate() -> void:
	_outdated = true


func _on_ship_destroyed() -> void:
	_outdated = _outdated or _fighting


func _list() -> void:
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
	shown = shown.slice(0, most_rows)
	for row: TrackerRow in RowList.fill(_rows, row_scene, shown.size()):
		row.show_entry(shown[row.get_index()])
	var decisions: Array[StoryEntry] = _simulation.get_story_entries(&"decisions")
	var is_undecided: bool = not _of_kind(decisions, &"question").is_empty()
	(%Journal as HudKeyHint).text = tr("Journal") + (" ★" if is_undecided else "")
	_has_rows = is_undecided or entries.size() > _of_kind(entries, &"season").size()


func _offer_hail() -> void:
	var contacts: Array[StoryContact] = _simulation.get_story_contacts()
	var eager: int = contacts.find_custom(func(one: StoryContact) -> bool: return one.has_news)
	_hail.visible = not contacts.is_empty()
	_hail.text = tr("Hail") + (" ★" if eager >= 0 else "")


static func _of_kind(entries: Array[StoryEntry], kind: StringName) -> Array[StoryEntry]:
	var is_wanted: Callable = func(entry: StoryEntry) -> bool:
		return entry.kind == kind and not (entry.done and kind == &"quest")
	return entries.filter(is_wanted)
