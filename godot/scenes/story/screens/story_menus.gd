class_name StoryMenus
extends Node
## Opens a story's screens: the journal and the hail at their keys, and a dialogue when it is due.

## A dialogue opens once flight has been calm for this long, so that it never cuts a shot short.
@export var lull_seconds: float = 1.2
@export var dialogue: DialogueScreen
@export var journal: JournalScreen
@export var hail: HailScreen
## At the dock, talk may come over this screen.
@export var refit: Screen

var _calm_for: float = 0.0

@onready var _menus: GameMenus = owner
@onready var _screens: ScreenStack = dialogue.stack


func _ready() -> void:
	journal.hail_chosen.connect(_screens.push.bind(hail))


func _process(delta: float) -> void:
	var simulation: Simulation = _menus.simulation
	if simulation.autopilot or not simulation.has_dialogue() or _menus.has_news_coming():
		_calm_for = 0.0
	elif _screens.is_empty():
		_calm_for += delta
		if _calm_for >= lull_seconds and Session.curtain.is_open():
			_screens.interrupt(dialogue)
	elif _screens.top() in [journal, hail] or _is_at_the_dock():
		_screens.interrupt(dialogue)


func _input(event: InputEvent) -> void:
	var is_journal: bool = ActionEvents.is_press(event, &"journal")
	if (
		not (is_journal or ActionEvents.is_press(event, &"hail"))
		or not _menus.simulation.has_story()
	):
		return
	if not _screens.is_empty() and ActionEvents.is_for_menus(event):
		return
	var screen: Screen = (journal as Screen) if is_journal else hail
	if _screens.top() == screen:
		screen.dismiss()
	elif _screens.is_empty() or _screens.top() in [refit, journal]:
		_open(screen)
	else:
		return
	get_viewport().set_input_as_handled()


func is_covering() -> bool:
	return [dialogue, journal, hail].any(_screens.has)


func _open(screen: Screen) -> void:
	if screen == hail and _menus.simulation.get_story_contacts().is_empty():
		_menus.simulation.refused.emit(tr("Nobody answers"))
	elif not _menus.simulation.get_status().destroyed:
		_screens.push(screen)


func _is_at_the_dock() -> bool:
	return _screens.top() == refit and _menus.simulation.get_status().docked
