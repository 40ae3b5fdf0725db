extends MenuCase
## The controls page: capture, conflicts, clearing and reset, on each device.


func test_every_action_has_a_row_and_every_input_an_event_and_a_label() -> void:
	await _open_controls()
	var rows := part("Controls").find_children("*", "BindingRow").map(func(row): return row.action)
	assert_eq(rows.size(), GameSettings.get_actions().size())
	for action in GameSettings.get_actions():
		assert_true(action in rows, action)
	for input in GameSettings.get_inputs():
		var event := GameSettings.event_of(input)
		assert_eq(GameSettings.input_of(event), input)
		assert_ne(InputNames.label(event), "", input)


func test_a_new_key_flies_the_ship_and_is_remembered() -> void:
	await _open_controls()
	await hands.tap(KEY_ENTER)
	assert_eq(top(), "BindingCapture")
	await hands.tap(KEY_SPACE)
	assert_eq([top(), part("ThrustUp/Primary").text], ["OptionsScreen", "Space"])
	await until(func(): return FileAccess.file_exists(Session.settings_path), 1.0, "the file")
	Options.open(Session.settings_path)
	await play(Launch.new_game(SEED))
	await hands.key_down(KEY_W)
	assert_eq(simulation.get_player().get_thrust(), Vector2.ZERO)
	await hands.key_down(KEY_SPACE)
	assert_gt(simulation.get_player().get_thrust().length(), 0.9)


func test_older_settings_that_use_space_keep_it_and_are_told_once() -> void:
	write_file(
		Session.settings_path, '{"version": 2, "bindings": {"fire_1": {"primary": "space"}}}'
	)
	for expected: String in ["Prompt", "MainMenu"]:
		Options.open(Session.settings_path)
		await open_title()
		if assert_eq(top(), expected) and expected == "Prompt":
			assert_true("On the keyboard: Q." in part("Text").text, part("Text").text)
		assert_eq(Options.settings.get_binding(&"fire_1", &"primary"), &"space")
		assert_eq(Options.settings.get_binding(&"manoeuvre", &"primary"), &"q")


func test_a_conflict_shows_on_both_rows_until_one_is_cleared() -> void:
	await _open_controls()
	await press("ThrustUp/Secondary")
	await hands.click(Vector2(20, 20), MOUSE_BUTTON_RIGHT)
	assert_eq(_conflicts(), ["Also: Second weapon", "Also: Thrust up"])
	assert_eq(part("About/Note").text, "RMB is also bound to: Second weapon.")
	await press("ThrustUp/Secondary")
	await press("Clear")
	assert_eq(_conflicts(), [])
	assert_eq(InputMap.action_get_events(&"thrust_up").map(InputNames.label), ["W", "LS ↑"])


func test_each_device_cancels_a_capture_and_changes_nothing() -> void:
	await _open_controls()
	for row in [
		["Primary", hands.tap.bind(KEY_ESCAPE)],
		["Primary", hands.pad_tap.bind(JOY_BUTTON_B)],
		["Primary", press.bind("Cancel")],
		["Pad", hands.tap.bind(KEY_ESCAPE)],
		["Pad", hands.pad_tap.bind(JOY_BUTTON_START)],
		["Pad", press.bind("Cancel")],
	]:
		await press("ThrustUp/" + row[0])
		await (
			(hands.tap.bind(KEY_Q) if row[0] == "Pad" else hands.pad_tap.bind(JOY_BUTTON_Y)).call()
		)
		assert_eq(part("Refusal").text, "That is on another device.")
		await row[1].call()
		assert_eq([top(), focused()], ["OptionsScreen", row[0]])
	assert_true(Options.settings.has_default_bindings())


func test_a_pad_alone_binds_clears_and_resets() -> void:
	await _open_controls()
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	for row in [
		["pad_b", hands.pad_tap.bind(JOY_BUTTON_B)],
		["pad_a", hands.pad_tap.bind(JOY_BUTTON_A)],
		["left_trigger", hands.tilt.bind(JOY_AXIS_TRIGGER_LEFT, 1.0)],
		["left_stick_left", hands.left_stick.bind(Vector2.LEFT)],
	]:
		await hands.pad_tap(JOY_BUTTON_A)
		await row[1].call()
		assert_eq(Options.settings.get_binding(&"thrust_up", &"pad"), row[0])
		assert_true(part("ThrustUp/Pad").has_focus(), "the menu takes no notice of " + row[0])
	await hands.pad_tap(JOY_BUTTON_X)
	assert_eq(Options.settings.get_binding(&"thrust_up", &"pad"), "")
	for button in [JOY_BUTTON_DPAD_UP, JOY_BUTTON_A, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_A]:
		await hands.pad_tap(button)
	assert_true(Options.settings.has_default_bindings())
	assert_ne(focused(), "")


func test_the_d_pad_goes_down_and_up_the_whole_list_and_keeps_the_row_in_sight() -> void:
	await _open_controls()
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	var cells := part("Controls").find_children("Secondary", "BindingCell")
	var sight := part("Scroll").get_global_rect()
	for button in [JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_UP]:
		for cell: BindingCell in cells.slice(1):
			await hands.pad_tap(button)
			assert_true(cell.has_focus() and sight.encloses(cell.get_global_rect()), cell.action)
		cells.reverse()


func test_the_worst_bindings_leave_the_menus_working() -> void:
	for action in GameSettings.get_actions():
		Options.set_binding(action, &"primary", &"mouse_left")
		Options.set_binding(action, &"secondary", &"enter")
		Options.set_binding(action, &"pad", &"pad_a")
	await open_game()
	await hands.tap(KEY_ESCAPE)
	await press("Options")
	screens.top().show_controls()
	await press("Reset")
	await hands.tap(KEY_LEFT)
	await hands.tap(KEY_ENTER)
	assert_true(Options.settings.has_default_bindings())


func test_keys_can_aim() -> void:
	Options.set_binding(&"aim_left", &"primary", &"j")
	await play(Launch.new_game(SEED))
	await hands.tap(KEY_J)
	await ticks(30)
	assert_near(simulation.get_player().get_aim(), Vector2.LEFT, 0.01)


func _open_controls() -> void:
	await open_title()
	await press("Options")
	screens.top().show_controls()
	await frames()


func _conflicts() -> Array:
	var labels := part("Controls").find_children("ConflictText")
	var shown := labels.filter(func(label: Label) -> bool: return label.is_visible_in_tree())
	return shown.map(func(label: Label) -> String: return label.text)
