class_name DialogueScreen
extends Screen
## Reads out the dialogues that wait, page by page. An ending is one too, under its title, and so
## is an expedition's event, under its name and what the pilot has to pay with.

@export var choice_scene: PackedScene
@export var letters_a_second: float = 110.0
## The choices scroll if they need more room than this.
@export var tallest_choices: float = 288.0

var simulation: Simulation

var _dialogue: Dialogue
var _page: int = 0
var _letters: float = 0.0

@onready var _backdrop: StoryBackdrop = %Backdrop
@onready var _portrait: PortraitFrame = %Portrait
@onready var _name: Label = %Name
@onready var _role: Label = %Role
@onready var _scroll: ScrollContainer = %Scroll
@onready var _text: Label = %Text
@onready var _choice_scroll: ScrollContainer = %ChoiceScroll
@onready var _choices: Container = %Choices
@onready var _next: Button = %Next
@onready var _skip: Button = %Skip


func _ready() -> void:
	_next.pressed.connect(_go_on)
	_skip.pressed.connect(_skip_ahead)
	_choices.minimum_size_changed.connect(_fit_choices)


func _process(delta: float) -> void:
	if _is_typing():
		Options.pacer.keep_smooth()
		_letters += letters_a_second * delta
		_text.visible_characters = int(_letters)
		if _letters >= _text.text.length():
			_finish_page()


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if (
		click != null
		and click.pressed
		and click.button_index == MOUSE_BUTTON_LEFT
		and _next.visible
	):
		_go_on()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		_skip_ahead()
	elif ActionEvents.is_press(event, &"interact") and _next.visible:
		get_viewport().set_input_as_handled()
		_go_on()


func opened() -> void:
	_dialogue = simulation.get_dialogue()
	var is_ending: bool = not _dialogue.ending.is_empty()
	_backdrop.show_background(_dialogue.background, _dialogue.ending)
	(%Ending as Control).visible = is_ending
	Audio.play(&"wormhole_open" if is_ending else &"hint")
	_turn_to(0)


func refresh() -> void:
	if simulation.has_dialogue():
		_dialogue = simulation.get_dialogue()
		_write()


func _turn_to(page: int) -> void:
	_page = page
	_letters = 0.0
	_text.visible_characters = 0
	_scroll.scroll_vertical = 0
	RowList.clear(_choices)
	_write()
	_next.show()
	_next.grab_focus(not Options.device.is_pad())
	_skip.visible = _dialogue.ending.is_empty()


func _write() -> void:
	var line: StoryLine = (
		_dialogue.pages[_page] if _page < _dialogue.pages.size() else StoryLine.new()
	)
	(%EndingTitle as Label).text = _dialogue.ending
	_portrait.show_speaker(line.speaker)
	_name.text = Portraits.name_of(line.speaker)
	_role.text = "" if line.speaker == null else line.speaker.role
	(%Speaker as Control).visible = line.speaker != null
	(%Place as Label).text = (
		"%d/%d" % [_page + 1, _dialogue.pages.size()] if _page > 0 or not _is_last() else ""
	)
	_text.text = line.text
	_next.text = tr("Next") if _dialogue.ending.is_empty() else tr("Fly on")
	_skip.text = tr("Skip") if _choices.get_child_count() == 0 else tr("Decide later")
	for button: ChoiceButton in _choices.get_children():
		button.show_choice(_dialogue.choices[button.get_index()])
	_write_stop()


func _write_stop() -> void:
	(%Stop as Control).visible = not _dialogue.stop.is_empty()
	(%StopName as Label).text = _dialogue.stop
	var ship: Ship = simulation.get_player()
	var hull: int = roundi(100.0 * HudStyle.share(ship.get_hull(), ship.get_max_hull()))
	var means: RichLine = %Means
	means.clear()
	means.put_tag(&"hull", tr("Hull %d%%") % hull, &"hull")
	means.put_tag(&"credits", Numbers.credits(simulation.get_status().credits), &"credits")


func _is_last() -> bool:
	return _page >= _dialogue.pages.size() - 1


func _is_typing() -> bool:
	return _text.visible_characters >= 0


func _finish_page() -> void:
	_text.visible_characters = -1
	if not _is_last() or _dialogue.choices.is_empty() or _choices.get_child_count() > 0:
		return
	for choice: StoryEntry in _dialogue.choices:
		var button: Button = RowList.add(_choices, choice_scene, "Choice")
		button.pressed.connect(_close.bind(choice.command))
	_write()
	_skip.visible = _dialogue.close != null
	_next.visible = _has_more_below()
	if not _next.visible:
		_focus_choices()
	# A press that was meant for the page must not take a choice.
	stack.guard_choices(_choices)


func _has_more_below() -> bool:
	var bar: VScrollBar = _scroll.get_v_scroll_bar()
	return bar.visible and bar.value + bar.page < bar.max_value - 1.0


func _go_on() -> void:
	if _is_typing():
		_finish_page()
	elif _has_more_below():
		_scroll.scroll_vertical += int(_scroll.size.y) - _text.get_line_height()
	elif not _is_last():
		_turn_to(_page + 1)
	elif _dialogue.choices.is_empty():
		_close(_dialogue.close)
	else:
		_focus_choices()


func _focus_choices() -> void:
	var is_open: Callable = func(choice: StoryEntry) -> bool: return choice.refusal.is_empty()
	(_choices.get_child(_dialogue.choices.find_custom(is_open)) as Control).grab_focus()


## A choice is never skipped unseen.
func _skip_ahead() -> void:
	if not _dialogue.choices.is_empty() and _choices.get_child_count() == 0:
		_turn_to(_dialogue.pages.size() - 1)
		_finish_page()
	elif _dialogue.close != null:
		_close(_dialogue.close)


func _close(command: GameCommand) -> void:
	simulation.apply(command)
	# A move may have cleared the screens away.
	if stack.top() == self and simulation.has_dialogue():
		opened()
	else:
		dismiss()


func _fit_choices() -> void:
	var wanted: float = _choices.get_combined_minimum_size().y
	_choice_scroll.custom_minimum_size.y = minf(wanted + 8.0, tallest_choices)
