class_name HailScreen
extends Screen
## A call to someone in reach: what they can be asked about, and what can be put to them.

@export var contact_scene: PackedScene
@export var choice_scene: PackedScene
@export var topic_scene: PackedScene

var simulation: Simulation

var _contacts: Array[StoryContact] = []
## The name of whoever is on the line. The list may change under a choice.
var _called: String = ""
## The answer on show is to the topic at this place in the list, or else these lines of the log.
var _asked: int = -1
var _heard: Array[int] = []
var _locale: String

@onready var _people: Container = %People
@onready var _portrait: PortraitFrame = %Portrait
@onready var _answer: RichTextLabel = %Answer
@onready var _topics: Container = %Topics


func _ready() -> void:
	simulation.story_told.connect(_on_story_told)


func _unhandled_input(event: InputEvent) -> void:
	var steps: int = (
		int(event.is_action_pressed(&"menu_next_tab"))
		- int(event.is_action_pressed(&"menu_previous_tab"))
	)
	if steps != 0 and not _contacts.is_empty():
		get_viewport().set_input_as_handled()
		_call(_contacts[posmod(_place_of(_called) + steps, _contacts.size())])


func opened() -> void:
	_locale = TranslationServer.get_locale()
	_contacts = simulation.get_story_contacts()
	var eager: int = _contacts.find_custom(func(one: StoryContact) -> bool: return one.has_news)
	if not _contacts.is_empty():
		_call(_contacts[maxi(eager, 0)])


func refresh() -> void:
	if _locale != TranslationServer.get_locale():
		_reword()
	_list(0)


## A name may be another in this language, but its place in the list is the same.
func _reword() -> void:
	_locale = TranslationServer.get_locale()
	var place: int = _place_of(_called)
	_contacts = simulation.get_story_contacts()
	if place >= 0 and place < _contacts.size():
		_called = _contacts[place].speaker.title
		_show_answer()


func _call(contact: StoryContact) -> void:
	_called = contact.speaker.title
	_forget_answer()
	_show_speaker(contact.speaker)
	simulation.apply(contact.hail)
	_list(0)


func _place_of(person: String) -> int:
	return _contacts.find_custom(
		func(one: StoryContact) -> bool: return one.speaker.title == person
	)


## Lists all anew, and gives the focus to the row at [param focus].
func _list(focus: int) -> void:
	_contacts = simulation.get_story_contacts()
	RowList.clear(_people)
	RowList.clear(_topics)
	for contact: StoryContact in _contacts:
		var tab: Button = RowList.add(_people, contact_scene, "Contact")
		tab.text = contact.speaker.title
		tab.button_pressed = tab.text == _called
		tab.icon = Icons.glyph(&"new") if contact.has_news else null
		tab.pressed.connect(_call.bind(contact))
	var place: int = _place_of(_called)
	if place >= 0:
		_list_topics(_contacts[place])
	var count: int = _topics.get_child_count()
	(%Silence as Control).visible = count == 0
	first_focus = back_button if count == 0 else _topics.get_child(mini(focus, count - 1))
	if stack.top() == self:
		first_focus.grab_focus(not Options.device.is_pad() and focus == 0)
	# The new rows are in their places only after the next layout.
	await get_tree().process_frame
	if is_instance_valid(first_focus) and _topics.is_ancestor_of(first_focus):
		(%Scroll as ScrollContainer).ensure_control_visible(first_focus)


func _list_topics(contact: StoryContact) -> void:
	for topic: StoryEntry in contact.topics:
		var button: Button = RowList.add(_topics, topic_scene, "Topic")
		var is_own: bool = topic.speaker != null and topic.speaker.title == _called
		var source: String = tr("Codex") if topic.speaker == null else topic.speaker.title
		var label: String = topic.text if topic.title.is_empty() else topic.title
		button.text = label if is_own else "%s: %s" % [source, label]
		button.icon = null if topic.done else Icons.glyph(&"new")
		button.pressed.connect(_ask.bind(topic))
	# After the topics, so that no choice is taken by the press that opened the call.
	for choice: StoryEntry in contact.choices:
		var button: ChoiceButton = RowList.add(_topics, choice_scene, "Choice")
		button.show_choice(choice)
		button.pressed.connect(_choose.bind(choice))


func _ask(topic: StoryEntry) -> void:
	simulation.apply(topic.command)
	_forget_answer()
	_show_speaker(topic.speaker)
	_answer.text = topic.text
	_contacts = simulation.get_story_contacts()
	# The line goes dead if a fight begins.
	if _place_of(_called) >= 0:
		var topics: Array[StoryEntry] = _contacts[_place_of(_called)].topics
		_asked = topics.find_custom(func(one: StoryEntry) -> bool: return one.text == topic.text)
	_list(maxi(_asked, 0))


func _choose(choice: StoryEntry) -> void:
	_forget_answer()
	simulation.apply(choice.command)
	if _answer.text.is_empty() or simulation.get_story_contacts().is_empty():
		dismiss()
	else:
		_list(0)


func _forget_answer() -> void:
	_asked = -1
	_heard.clear()
	_answer.text = ""


func _show_answer() -> void:
	var contact: StoryContact = _contacts[_place_of(_called)]
	var is_topic: bool = _asked >= 0 and _asked < contact.topics.size()
	_show_speaker(contact.topics[_asked].speaker if is_topic else contact.speaker)
	_answer.text = contact.topics[_asked].text if is_topic else ""
	for line: StoryLine in _heard.map(simulation.get_story_line):
		if line != null:
			_add_to_answer(line)


func _add_to_answer(line: StoryLine) -> void:
	_answer.text = (_answer.text + "\n\n" + line.text).strip_edges()
	if line.speaker != null:
		_show_speaker(line.speaker)


func _show_speaker(speaker: StorySpeaker) -> void:
	_portrait.show_speaker(speaker)
	(%Name as Label).text = tr("Codex") if speaker == null else speaker.title
	(%Role as Label).text = "" if speaker == null else speaker.role


## What is said by radio during the call is its answer.
func _on_story_told(line: StoryLine) -> void:
	if stack.top() == self and line.kind == &"radio":
		_heard.append(line.number)
		_add_to_answer(line)
