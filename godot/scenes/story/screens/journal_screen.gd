class_name JournalScreen
extends Screen
## How the stories stand: quests, company, the codex, and the log of all that was said.

signal hail_chosen

@export var card_scene: PackedScene
@export var choice_scene: PackedScene
@export var heading_scene: PackedScene

var simulation: Simulation

@onready var _hail: Button = %Hail
@onready var _log: StoryLog = %Lines
@onready var _lists: Array[Container] = [%QuestRows, %CompanyRows, %CodexRows]


func _ready() -> void:
	_hail.pressed.connect(hail_chosen.emit)
	tabs.tab_changed.connect(_on_tab_changed)


func refresh() -> void:
	closed()
	var quests: Array[StoryEntry] = simulation.get_story_entries(&"quests")
	var is_done: Callable = func(quest: StoryEntry) -> bool: return quest.done
	var is_open: Callable = func(quest: StoryEntry) -> bool: return not quest.done
	_add(%QuestRows, tr("To decide"), simulation.get_story_entries(&"decisions"))
	_add(%QuestRows, tr("In hand"), quests.filter(is_open))
	_add(%QuestRows, tr("Clocks"), simulation.get_story_entries(&"clocks"))
	_add(%QuestRows, tr("Notices"), simulation.get_story_entries(&"notices"))
	_add(%QuestRows, tr("Here"), simulation.get_story_entries(&"here"))
	_add(%QuestRows, tr("Finished"), quests.filter(is_done))
	_add(%CompanyRows, tr("Companions"), simulation.get_story_entries(&"party"))
	_add(%CompanyRows, tr("The ship's condition"), simulation.get_story_entries(&"conditions"))
	_add(%CompanyRows, tr("Standing"), simulation.get_story_entries(&"factions"))
	_add(%CompanyRows, tr("Keepsakes"), simulation.get_story_entries(&"keepsakes"))
	_add(%CodexRows, "", simulation.get_story_entries(&"codex"))
	for list: Container in _lists:
		if list.get_child_count() == 0:
			(RowList.add(list, heading_scene, "Empty") as Label).text = tr("Nothing yet")
	_log.show_lines(simulation.get_story_log())
	_hail.disabled = simulation.get_story_contacts().is_empty()
	first_focus = tabs.get_tab_bar()


func closed() -> void:
	for list: Container in _lists:
		RowList.clear(list)


func _add(list: Container, heading: String, entries: Array) -> void:
	if not (entries.is_empty() or heading.is_empty()):
		(RowList.add(list, heading_scene, "Heading") as Label).text = heading
	for entry: StoryEntry in entries:
		if entry.kind == &"choice":
			var button: ChoiceButton = RowList.add(list, choice_scene, "Choice")
			button.show_choice(entry)
			button.disabled = not simulation.can(entry.command)
			button.pressed.connect(_choose.bind(entry))
		else:
			_add_card(list, entry)


func _add_card(list: Container, entry: StoryEntry) -> void:
	var card: StoryCard = RowList.add(list, card_scene, entry.kind.capitalize())
	card.show_entry(entry)
	if entry.kind == &"wingman":
		for wingman: WingmanView in simulation.get_wingmen():
			if wingman.title == entry.title:
				card.show_wingman(wingman)


func _choose(choice: StoryEntry) -> void:
	simulation.apply(choice.command)
	if stack.top() == self:
		refresh()
		first_focus.grab_focus()


## What the codex shows has been read, and may name further entries.
func _on_tab_changed(_tab: int) -> void:
	if not tabs.get_current_tab_control().is_ancestor_of(%CodexRows):
		return
	for entry: StoryEntry in simulation.get_story_entries(&"codex"):
		if not entry.done and simulation.can(entry.command):
			simulation.apply(entry.command)
	refresh()
