class_name JumpDialog
extends Screen
## The routes to the next system and, if a convoy is on sale, to where that goes.

const CARD: PackedScene = preload("res://scenes/journey/route_card.tscn")

var simulation: Simulation

var _by_convoy: bool = false
var _cards: Array[Node] = []

@onready var _step_tab: Button = %Step
@onready var _convoy_tab: Button = %Convoy
@onready var _map: JourneyMap = %Map
@onready var _terms: RichLine = %Terms
@onready var _warning: Label = %WarningText


func _ready() -> void:
	_step_tab.pressed.connect(_turn.bind(false))
	_convoy_tab.pressed.connect(_turn.bind(true))


func _unhandled_input(event: InputEvent) -> void:
	var focus: Button = get_viewport().gui_get_focus_owner() as Button
	if ActionEvents.is_press(event, &"interact") and not ActionEvents.is_for_menus(event):
		get_viewport().set_input_as_handled()
		if focus != null and not focus.disabled:
			focus.pressed.emit()
	for action: StringName in [&"menu_previous_tab", &"menu_next_tab"]:
		if event.is_action_pressed(action) and _convoy_tab.is_visible_in_tree():
			Audio.play(&"ui_click")
			_turn(not _by_convoy)
	for card: RouteCard in _cards:
		var key: StringName = DraftScreen.key_of(card.get_index())
		if InputMap.has_action(key) and event.is_action_pressed(key) and not card.button.disabled:
			_take(card)


func opened() -> void:
	_by_convoy = false


func refresh() -> void:
	var here: int = simulation.get_status().level
	var convoy: ConvoyView = simulation.journey.get_convoy()
	var routes: Array[SystemLayout] = simulation.system_generator.preview_routes(_by_convoy)
	var refusal: String = simulation.refusal(GameCommand.jump(_by_convoy))
	_show_tabs(here + 1, convoy)
	_map.show_journey(simulation.journey, here, routes[0].level)
	(%Guardian as GuardianNote).show_next(simulation, here)
	# These, and the hazard, are the same for every route of a level.
	Headcount.write(%Counts as RichLine, routes[0])
	_write_place(%Place as RichLine, routes[0])
	_write_fare(convoy, refusal)
	_cards = RowList.fill(%Routes, CARD, routes.size(), _adopt)
	for card: RouteCard in _cards:
		card.show_route(simulation.journey, routes[card.get_index()], not refusal.is_empty())
		card.size_flags_horizontal = SIZE_EXPAND_FILL if routes.size() > 1 else SIZE_FILL
		card.custom_minimum_size.x = 0.0 if routes.size() > 1 else %Column.size.x / 2.0
	first_focus = (_cards[0] as RouteCard).button if refusal.is_empty() else _convoy_tab
	_warning.text = " ".join(_left_behind())
	%Warning.visible = not _warning.text.is_empty()


## Whether the player has anything to choose, or to be warned of.
func is_needed() -> bool:
	return (
		simulation.journey.get_route_kinds().size() > 1
		or simulation.journey.get_convoy() != null
		or not _left_behind().is_empty()
	)


func jump(by_convoy: bool, route: int) -> void:
	# The ship must not drift out of the wormhole while the screen darkens.
	get_tree().paused = true
	Session.curtain.pass_through(simulation.apply.bind(GameCommand.jump(by_convoy, route)))


func _adopt(card: RouteCard) -> void:
	card.button.pressed.connect(_take.bind(card))
	card.button.focus_entered.connect(Audio.play.bind(&"route_focus"))


func _take(card: RouteCard) -> void:
	Audio.play(&"route_chosen")
	jump(_by_convoy, card.get_index())


func _turn(by_convoy: bool) -> void:
	_by_convoy = by_convoy
	refresh()
	first_focus.grab_focus()


func _show_tabs(next: int, convoy: ConvoyView) -> void:
	%Tabs.visible = convoy != null
	%Heading.visible = convoy == null
	%Heading.text = tr("To system %d") % next
	if convoy != null:
		_step_tab.text = tr("System %d") % next
		_convoy_tab.text = tr("Convoy to %d") % convoy.destination
		_step_tab.set_pressed_no_signal(not _by_convoy)
		_convoy_tab.set_pressed_no_signal(_by_convoy)


func _write_place(line: RichLine, layout: SystemLayout) -> void:
	line.clear()
	line.put_icon(Icons.hazard(layout.hazard.id))
	line.put_entry(layout.hazard, &"energy")
	if simulation.journey.is_new(&"hazards", layout.hazard.id):
		line.put_new()


func _write_fare(convoy: ConvoyView, refusal: String) -> void:
	_terms.visible = _by_convoy
	_terms.clear()
	if not _by_convoy:
		return
	_terms.put_tag(&"credits", tr("Price: %s") % Numbers.credits(convoy.price), &"credits")
	if refusal.is_empty():
		_terms.put_tag(&"exp", tr("+%s EXP") % Numbers.compact(convoy.exp), &"exp")
	else:
		_terms.put_tag(&"lock", refusal, &"bad")


func _left_behind() -> PackedStringArray:
	var warnings: PackedStringArray = []
	var loose_items: int = simulation.get_status().loose_items
	if loose_items > 0:
		var items: String = tr_n(
			"%d item is still in space and will be left behind.",
			"%d items are still in space and will be left behind.",
			loose_items
		)
		warnings.append(items % loose_items)
	var sites: PackedStringArray = []
	for entry: StoryEntry in simulation.get_story_entries(&"here"):
		if entry.kind == &"site":
			sites.append(entry.title)
	if not sites.is_empty():
		warnings.append(tr("Something still waits here: %s") % ", ".join(sites))
	return warnings
