class_name JumpDialog
extends Screen
## The ways through the wormhole: the next system and, if one is on sale, the convoy.

var simulation: Simulation

@onready var _step: RouteCard = %Step
@onready var _convoy: RouteCard = %Convoy
@onready var _warning: Control = %Warning
@onready var _warning_text: Label = %WarningText


func _ready() -> void:
	first_focus = _step.button
	_step.button.pressed.connect(_jump.bind(false))
	_convoy.button.pressed.connect(_jump.bind(true))


func _unhandled_input(event: InputEvent) -> void:
	if ActionEvents.is_press(event, &"interact") and not ActionEvents.is_for_menus(event):
		get_viewport().set_input_as_handled()
		var button: Button = get_viewport().gui_get_focus_owner() as Button
		if button != null and not button.disabled:
			button.pressed.emit()


func refresh() -> void:
	var status: GameStatus = simulation.get_status()
	_step.show_step(simulation.get_destination(false))
	var convoy: ConvoyView = simulation.journey.get_convoy()
	_convoy.visible = convoy != null
	if convoy != null:
		var refusal: String = simulation.refusal(GameCommand.jump(true))
		_convoy.show_convoy(simulation.get_destination(true), convoy, refusal)
	_warning_text.text = "\n".join(_left_behind(status.loose_items))
	_warning.visible = not _warning_text.text.is_empty()


func _left_behind(loose_items: int) -> PackedStringArray:
	var warnings: PackedStringArray = []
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


func _jump(by_convoy: bool) -> void:
	Session.curtain.pass_through(simulation.apply.bind(GameCommand.jump(by_convoy)))
