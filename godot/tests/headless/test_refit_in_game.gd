extends MenuCase
## A carry in the real game, among its other screens.


func before_each() -> void:
	super()
	await hands.resize_window(Options.LEAST_WINDOW)
	await open_game()
	Scenario.set_cargo(simulation, 1)
	await arrive()


func test_cancel_ends_the_carry_first_and_the_screen_second() -> void:
	await _pick_up()
	await hands.pad_tap(JOY_BUTTON_B)
	assert_false(get_viewport().gui_is_dragging())
	assert_eq(top(), "RefitScreen")
	await hands.pad_tap(JOY_BUTTON_B)
	assert_eq(top(), "")


func test_the_pause_menu_and_a_change_of_scene_end_a_carry() -> void:
	await _pick_up()
	await hands.pad_tap(JOY_BUTTON_START)
	assert_eq(top(), "PauseMenu")
	assert_false(get_viewport().gui_is_dragging())
	await hands.pad_tap(JOY_BUTTON_B)
	await hands.pad_tap(JOY_BUTTON_A)
	assert_true(get_viewport().gui_is_dragging())
	await open_title()
	assert_false(get_viewport().gui_is_dragging())


func test_the_keyboard_reaches_a_reroll_on_docking() -> void:
	Scenario.dock(simulation)
	await arrive()
	for key: Key in [KEY_F, KEY_DOWN, KEY_ENTER]:
		await hands.tap(key)
	assert_true(part("Reroll").visible)


func _pick_up() -> void:
	await hands.pad_tap(JOY_BUTTON_BACK)
	await hands.pad_tap(JOY_BUTTON_A)
	assert_true(get_viewport().gui_is_dragging())
