extends PlayCase
## From the title screen to the second system, on a pad's events alone.

var _pilot: PadPilot
var _other_events: Array[InputEvent] = []


func test_a_new_game_is_fought_refitted_and_jumped_on_a_pad() -> void:
	hands.pad = 1
	get_window().window_input.connect(_on_window_input)
	for step: Callable in [_start, _fight, _dock, _refit, _jump]:
		await step.call()
		if not failures.is_empty():
			return
	assert_eq(_other_events.size(), 0, "events that are not the pad's")


func _start() -> void:
	await open_title()
	for path in ["NewGame", "Explorer/Button", "Seed", "Key4", "Key2", "Done", "Start"]:
		await _choose(part(path))
	assert_eq([status.seed, status.difficulty_title], ["42", "Explorer"])
	await meet("DialogueScreen")
	await _choose(part("Skip"))
	_pilot = PadPilot.new(hands, simulation)


func _fight() -> void:
	watch_shots()
	var is_cleared := func() -> bool: return status.cleared
	assert_true(await _pilot.keep(_pilot.attack, is_cleared, 120.0), "the system is cleared")
	assert_true(&"plasma" in shots, "the right trigger fires the first weapon")
	var has_item := func() -> bool: return status.items_found > 0
	assert_true(await _pilot.keep(_pilot.plunder, has_item, 60.0), "an item is collected")


func _dock() -> void:
	var fly := _pilot.approach.bind(simulation.get_layout().station)
	var is_near := func() -> bool: return simulation.can(GameCommand.dock())
	assert_true(await _pilot.keep(fly, is_near, 60.0), "the ship reaches the station")
	await hands.pad_tap(JOY_BUTTON_A)
	await meet("RefitScreen")
	assert_true(status.docked)


func _refit() -> void:
	var from := SlotAddress.of(SlotAddress.CARGO, 0)
	var found := simulation.get_item(from).serial
	var to := SlotAddress.of(SlotAddress.MODULE, SlotAddress.MODULE_SLOTS - 1)
	if not simulation.can_move(from, to):
		to = SlotAddress.of(SlotAddress.WEAPON, 0)
	await _choose(slot_at(from))
	await _choose(slot_at(to))
	assert_eq(simulation.get_item(to).serial, found)
	await hands.pad_tap(JOY_BUTTON_B)
	assert_eq([top(), status.docked, status.wormhole_open], ["", false, true])


func _jump() -> void:
	var fly := _pilot.approach.bind(simulation.get_layout().wormhole)
	await _pilot.keep(fly, func() -> bool: return top() == "JumpDialog", 60.0)
	if await meet("JumpDialog"):
		await hands.pad_tap(JOY_BUTTON_A)
		await arrive()
		assert_eq([top(), status.level], ["", 2])


func _choose(control: Control) -> void:
	await frames(2)
	await PadWalk.to(hands, control)
	await hands.pad_tap(JOY_BUTTON_A)
	await arrive()


func _on_window_input(event: InputEvent) -> void:
	if not ActionEvents.is_from_pad(event):
		_other_events.append(event)
