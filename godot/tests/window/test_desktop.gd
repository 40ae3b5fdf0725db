extends PlayCase
## What only a real window has: a focus to lose, a keyboard layout and a cursor.

const ROOT_WINDOW_SEARCH: PackedStringArray = ["search", "--maxdepth", "0", "--name", ""]


func after_each() -> void:
	if _is_x11():
		OS.execute("setxkbmap", ["us"])
	await super()


func test_switching_away_with_fire_and_thrust_held_pauses_and_nothing_sticks() -> void:
	await play(Launch.new_game(SEED))
	await hands.move_to(Vector2(40, 300))
	await hands.key_down(KEY_W)
	await hands.mouse_down()
	if _is_x11():
		var found: Array[String] = []
		OS.execute("xdotool", ROOT_WINDOW_SEARCH, found)
		OS.execute("xdotool", ["windowfocus", found[0].strip_edges()])
	else:
		get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	if not await meet("PauseMenu"):
		return
	await hands.release_all()
	watch_shots()
	await hands.tap(KEY_ESCAPE)
	await ticks(20)
	assert_eq([top(), shots.size(), ship.get_thrust()], ["", 0, Vector2.ZERO])


func test_the_cursor_is_confined_only_while_it_aims_and_the_option_is_on() -> void:
	await hands.move_to(Vector2(100, 100))
	await play(Launch.new_game(SEED))
	assert_false(await _can_the_cursor_leave(), "in flight")
	await hands.tap(KEY_ESCAPE)
	assert_true(await _can_the_cursor_leave(), "in a menu")
	await hands.tap(KEY_ESCAPE)
	assert_false(await _can_the_cursor_leave(), "in flight again")
	Options.set_flag(&"confine_cursor", false)
	assert_true(await _can_the_cursor_leave(), "with the option off")
	Options.set_flag(&"confine_cursor", true)

	Session.tune_crystals()
	await arrive()
	assert_true(await _can_the_cursor_leave(), "in the crystal game's menu")
	await press("Play")
	assert_false(await _can_the_cursor_leave(), "at its table")
	await hands.tap(KEY_P)
	assert_true(await _can_the_cursor_leave(), "in its pause")


func test_the_cursor_hides_for_the_pad_and_returns_for_the_mouse() -> void:
	await hands.move_to(Vector2(100, 100))
	await hands.pad_tap(JOY_BUTTON_Y)
	assert_eq(Input.mouse_mode, Input.MOUSE_MODE_HIDDEN)
	await hands.move_to(Vector2(200, 100))
	assert_eq(Input.mouse_mode, Input.MOUSE_MODE_VISIBLE)


func test_each_window_mode_reaches_the_window() -> void:
	for mode: StringName in [&"borderless", &"exclusive", &"windowed"]:
		Options.set_choice(&"window_mode", mode)
		await frames(3)
		assert_eq(get_window().mode, GameWindow.MODES[mode], mode)


func test_another_layout_keeps_the_keys_in_place_and_changes_their_labels() -> void:
	await hands.tap(KEY_Q)
	if _is_x11():
		assert_eq(OS.execute("setxkbmap", ["fr"]), 0)
	await hands.key_down(KEY_W)
	assert_true(Input.is_action_pressed(&"thrust_up"))
	if _is_x11():
		assert_eq(InputLabels.THRUSTS.map(InputLabels.of), ["Z", "Q", "S", "D"])
		assert_eq(InputLabels.of(&"module_1"), "1")


func _can_the_cursor_leave() -> bool:
	await frames(2)
	if not _is_x11():
		return Input.mouse_mode == Input.MOUSE_MODE_VISIBLE
	var window := Rect2i(get_window().position, get_window().size)
	OS.execute("xdotool", ["mousemove", window.end.x + 100, window.get_center().y])
	return not window.has_point(DisplayServer.mouse_get_position())


## There, the tests have an X server of their own to change.
func _is_x11() -> bool:
	return DisplayServer.get_name() == "X11"
