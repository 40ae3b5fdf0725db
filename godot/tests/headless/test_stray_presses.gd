extends PlayCase
## A press that was meant for the fight never lands on a screen, nor one for a screen on the ship.

const TALK := {
	"pack.json": '{"format_version": 1, "id": "talk", "name": "Talk", "version": "1"}',
	"world.json":
	"""{"world": {"places": [{"id": "here", "kind": "system", "name": "Here", "level": 1}]},
	"story": {"storyVersion": 1,
	"cutscenes": [{"id": "t", "kind": "pages", "pages": [{"text": "The only page."}]}],
	"events": [{"id": "hi", "when": {"on": "arrive", "place": "here"}, "do": [{"cutscene": "t"}]}]}}"""
}
const SECOND := 60


func test_taps_of_fire_at_any_pace_never_bank_the_stake_and_a_later_click_does() -> void:
	for pause: int in [4, 20, 50]:
		var bank := await _win_a_round()
		await hands.move_to(bank)
		await _keep_tapping(hands.mouse_down, hands.mouse_up, pause)
		assert_eq([top(), simulation.get_hive().stage], ["HiveDialog", &"choosing"], str(pause))
		assert_lt(screens.top().modulate.v, 1.0, "it shows that it waits")
		await meet("HiveDialog")
		assert_eq(screens.top().modulate, Color.WHITE)
		await hands.click(bank)
		assert_eq(top(), "")
		assert_false(simulation.get_hive().running)


func test_nor_does_fire_on_a_key_or_button_that_menus_share() -> void:
	Options.set_binding(&"fire_1", &"primary", &"space")
	Options.set_binding(&"fire_2", &"pad", &"pad_a")
	Options.set_binding(&"interact", &"pad", &"")
	for taps: Array in [
		[hands.key_down.bind(KEY_SPACE), hands.key_up.bind(KEY_SPACE)],
		[hands.pad_down.bind(JOY_BUTTON_A), hands.pad_up.bind(JOY_BUTTON_A)],
		[hands.pad_down.bind(JOY_BUTTON_B), hands.pad_up.bind(JOY_BUTTON_B)],
	]:
		await _win_a_round()
		await _keep_tapping(taps[0], taps[1], 8)
		assert_eq([top(), simulation.get_hive().stage], ["HiveDialog", &"choosing"])


func test_tapping_one_button_does_not_lock_the_others_out() -> void:
	await _win_a_round()
	await _keep_tapping(hands.mouse_down, hands.mouse_up, 8)
	await hands.tap(KEY_ENTER)
	assert_false(simulation.get_hive().running)


func test_every_screen_that_opens_by_itself_outlasts_the_taps() -> void:
	var openings: Dictionary[String, Callable] = {
		"PrizeScreen": _begin.bind(15, Scenario.clear_system),
		"EndingScreen": _begin_the_end,
		"DeathScreen": _begin.bind(1, _die),
		"JumpDialog": _begin.bind(1, _fall_into_the_wormhole),
		"Prompt": _begin.bind(1, _tell_soon),
		"DialogueScreen": _begin_talk,
	}
	for screen: String in openings:
		await openings[screen].call()
		await _keep_tapping(hands.key_down.bind(KEY_SPACE), hands.key_up.bind(KEY_SPACE), 8)
		assert_eq(top(), screen)
		await meet(screen)


func test_a_stick_that_is_still_flying_does_not_move_the_focus() -> void:
	await _win_a_round()
	await until(func() -> bool: return top() == "HiveDialog", 5.0, "the dialog")
	await hands.left_stick(Vector2.RIGHT)
	assert_eq(focused(), "Bank")


func test_one_more_shot_does_not_land_on_the_menu_that_the_other_hand_opened() -> void:
	await open_game()
	await hands.tap(KEY_ESCAPE)
	await frames(2)
	await hands.move_to(part("Options"))
	await hands.tap(KEY_ESCAPE)
	await hands.mouse_down()
	await hands.mouse_up()
	await hands.tap(KEY_ESCAPE)
	await hands.mouse_down()
	await hands.mouse_up()
	assert_eq(top(), "PauseMenu")


func test_clicking_through_a_dialogue_fires_nothing() -> void:
	await _begin_talk()
	await meet("DialogueScreen")
	watch_shots()
	while top() == "DialogueScreen":
		await hands.click(part("Text"))
	await hands.click(get_window().size / 2)
	await ticks(SECOND)
	assert_eq(shots.size(), 0)


func test_the_click_that_closes_a_dialogue_never_fires_however_long_it_is_held() -> void:
	await _begin_talk()
	await meet("DialogueScreen")
	watch_shots()
	await hands.move_to(Vector2(100, 100))
	await hands.mouse_down()
	await ticks(SECOND)
	assert_eq([top(), shots.size()], ["", 0])


func test_fire_that_is_pressed_and_held_straight_after_resuming_is_not_lost() -> void:
	await play(Launch.new_game(SEED))
	watch_shots()
	await hands.tap(KEY_ESCAPE)
	await press("Resume")
	await hands.mouse_down()
	await until(func() -> bool: return shots.size() > 1, 2.0, "shots")


func test_clicking_through_a_dialogue_takes_no_choice() -> void:
	await play(Harbour.launch(self))
	await meet("DialogueScreen")
	await hands.pad_tap(JOY_BUTTON_A)
	await _keep_tapping(hands.pad_down.bind(JOY_BUTTON_A), hands.pad_up.bind(JOY_BUTTON_A), 8)
	assert_eq([top(), focused()], ["DialogueScreen", "Choice"])
	await meet("DialogueScreen")
	await hands.pad_tap(JOY_BUTTON_A)
	assert_eq(top(), "")


func test_a_key_that_repeats_during_a_slow_frame_is_one_press() -> void:
	await open_game()
	for pressed: bool in [true, true, false]:
		var key := InputEventKey.new()
		key.physical_keycode = KEY_I
		key.pressed = pressed
		Input.parse_input_event(key)
	await frames(2)
	assert_eq(top(), "RefitScreen")


## Returns the place where the button that banks the stake is about to appear.
func _win_a_round() -> Vector2:
	await play(HiveScenario.launch())
	HiveScenario.reach_beacon(simulation)
	await arrive()
	await hands.tap(KEY_E)
	await press("Risk")
	HiveScenario.win_round(simulation)
	await meet("HiveDialog")
	var bank := part("Bank").get_global_rect().get_center()
	await press("Risk")
	await ticks(SECOND)
	HiveScenario.win_round(simulation)
	return bank


func _keep_tapping(down: Callable, up: Callable, pause: int) -> void:
	var last := Engine.get_physics_frames() + 6 * SECOND
	while Engine.get_physics_frames() < last:
		await ticks(pause)
		await down.call()
		await up.call()


func _begin(level: int, happening: Callable) -> void:
	await play(Launch.new_game(SEED, &"", level))
	happening.call(simulation)


## The taps begin shortly before the dawn is over.
func _begin_the_end() -> void:
	await _begin(1000, Scenario.clear_system)
	await ticks(roundi((game.menus.dawn_seconds - 2.0) * SECOND))


func _begin_talk() -> void:
	var folder := Session.settings_path.get_base_dir().path_join("talk")
	for file: String in TALK:
		write_file(folder.path_join(file), TALK[file])
	assert_eq(Session.packs.import(folder, true).faults, PackedStringArray())
	var launch := Launch.new_game(SEED)
	launch.packs = ["talk"]
	await play(launch)


func _tell_soon(_game: Simulation) -> void:
	await ticks(SECOND)
	screens.tell("Title", "Text")


func _die(_game: Simulation) -> void:
	ship.take_damage(Scenario.OVERKILL)


func _fall_into_the_wormhole(_game: Simulation) -> void:
	Scenario.reach_wormhole(simulation)
	Scenario.move_ship(simulation, simulation.get_layout().wormhole)
