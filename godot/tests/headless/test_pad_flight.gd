extends MenuCase
## Twin-stick flight, and the border between the ship's buttons and the menus'.

var _shots := 0
var _abilities: Array[StringName] = []

var _ship: Ship:
	get:
		return simulation.get_player()


func test_thrust_follows_the_tilt_beyond_the_dead_zone() -> void:
	await _fly()
	# With nothing awake, cruise would add to the thrust.
	simulation.get_enemies()[0].take_damage(1.0)
	for row in [[0.15, 0.0], [0.6, 0.5], [1.0, 1.0]]:
		await hands.left_stick(Vector2.from_angle(0.5) * row[0])
		assert_near(
			_ship.get_thrust().rotated(_ship.rotation), Vector2.from_angle(0.5) * row[1], 0.01
		)
	Options.set_number(&"dead_zone", 0.5)
	await hands.left_stick(Vector2(0.45, 0))
	assert_eq(_ship.get_thrust(), Vector2.ZERO)


func test_the_aim_holds_its_direction_with_a_reticle_and_the_camera_ahead() -> void:
	await _fly()
	var reticle: Sprite2D = game.find_child("Reticle", true, false)
	assert_false(reticle.visible)
	await hands.right_stick(Vector2(0, 0.7))
	await hands.right_stick(Vector2(0.1, -0.2))
	await hands.right_stick(Vector2.ZERO)
	await ticks(50)
	assert_near(_ship.get_aim(), Vector2.DOWN, 0.01)
	assert_true(reticle.visible)
	assert_near(reticle.position - _ship.position, Vector2(0, 240), 0.1)
	assert_near(get_viewport().get_camera_2d().position - _ship.position, Vector2(0, 100), 8.0)
	await hands.move_to(Vector2(640, 20))
	await ticks(20)
	assert_false(reticle.visible, "the mouse takes the aim back")
	assert_lt(_ship.get_aim().y, -0.9)


func test_any_pad_fires_and_a_trembling_trigger_is_one_press() -> void:
	hands.pad = 3
	Options.set_binding(&"inventory", &"pad", &"left_trigger")
	await _fly()
	await hands.tilt(JOY_AXIS_TRIGGER_RIGHT, 0.9)
	await hands.tilt(JOY_AXIS_TRIGGER_RIGHT, 0.0)
	await ticks(30)
	assert_eq(_shots, 1)
	for pull in [0.6, 0.7, 0.8, 0.75]:
		await hands.tilt(JOY_AXIS_TRIGGER_LEFT, pull)
		assert_eq(top(), "RefitScreen")


func test_a_button_that_a_menu_takes_does_not_reach_the_ship() -> void:
	for module in FlightInput.MODULES:
		Options.set_binding(module, &"pad", &"pad_b")
	Options.set_binding(&"fire_1", &"pad", &"pad_a")
	await _fly(15)
	for way_out in [JOY_BUTTON_B, JOY_BUTTON_A, JOY_BUTTON_START]:
		await hands.pad_tap(JOY_BUTTON_START)
		assert_eq(top(), "PauseMenu")
		await hands.pad_down(way_out)
		await ticks(3)
		await hands.pad_up(way_out)
		assert_eq(top(), "")
	assert_eq([_shots, _abilities.size()], [0, 0])
	await hands.pad_tap(JOY_BUTTON_B)
	assert_gt(_abilities.size(), 0, "in flight, B is the ship's")


func test_a_menu_keeps_the_buttons_that_it_shares_with_flight() -> void:
	await open_game()
	Scenario.reach_station(simulation)
	await arrive()
	await hands.pad_tap(JOY_BUTTON_A)
	assert_true(simulation.get_status().docked)
	await hands.pad_tap(JOY_BUTTON_A)
	assert_true(simulation.get_status().docked, "A is not undock")
	await hands.pad_tap(JOY_BUTTON_DPAD_UP)
	assert_eq(screens.top().current_tab, RefitScreen.INVENTORY, "up is not talents")


func test_a_press_meant_for_the_ship_does_not_close_the_prize() -> void:
	await open_game(15)
	Scenario.clear_system(simulation)
	await until(func() -> bool: return top() == "PrizeScreen", 5.0, "the prize")
	await hands.pad_tap(JOY_BUTTON_B)
	await meet("PrizeScreen")
	await hands.pad_tap(JOY_BUTTON_B)
	assert_eq(top(), "")


func test_thrust_does_not_run_on_into_a_menu() -> void:
	await _fly()
	await hands.left_stick(Vector2.DOWN)
	await hands.pad_tap(JOY_BUTTON_START)
	await frames(30)
	assert_eq(focused(), "Resume")
	await hands.left_stick(Vector2.ZERO)
	await hands.left_stick(Vector2.DOWN)
	assert_ne(focused(), "Resume")


func test_only_losing_the_pad_in_use_pauses() -> void:
	hands.pad = 1
	await _fly()
	await hands.left_stick(Vector2.DOWN)
	Input.joy_connection_changed.emit(0, false)
	assert_eq(top(), "")
	Input.joy_connection_changed.emit(1, false)
	assert_eq(top(), "PauseMenu")
	assert_false(Options.device.aims_by_stick, "the cursor is back")
	await frames(30)
	assert_eq(focused(), "Resume")
	await hands.tap(KEY_ENTER)
	await ticks(2)
	assert_eq(_ship.get_thrust(), Vector2.ZERO, "the tilt that it died with")


func test_a_pad_that_dies_in_a_menu_stops_repeating() -> void:
	await open_game()
	await hands.pad_tap(JOY_BUTTON_START)
	await hands.pad_down(JOY_BUTTON_DPAD_DOWN)
	await hands.left_stick(Vector2.DOWN)
	Input.joy_connection_changed.emit(0, false)
	var moves: Array[Control] = []
	get_viewport().gui_focus_changed.connect(func(control: Control) -> void: moves.append(control))
	await frames(40)
	assert_eq(moves.size(), 0)


func test_a_kill_and_a_hull_hit_shake_the_pad_by_the_option() -> void:
	hands.pad = 2
	Options.set_number(&"rumble", 0.5)
	await _fly()
	await hands.right_stick(Vector2.UP)
	var rumble: Rumble = game.find_child("Rumble", true, false)
	Scenario.destroy(simulation, simulation.get_enemies()[0])
	assert_near(Input.get_joy_vibration_strength(2), Vector2(rumble.kill.x, rumble.kill.y) / 2.0)
	_ship.take_damage(_ship.get_shield() + 1.0)
	simulation.advance(1)
	var hit := Vector2(rumble.hull_hit.x, rumble.hull_hit.y) / 2.0
	assert_near(Input.get_joy_vibration_strength(2), hit)
	await hands.pad_tap(JOY_BUTTON_START)
	assert_eq(Input.get_joy_vibration_strength(2), Vector2.ZERO, "a pause stops it")


func test_labels_follow_the_device_and_the_bindings() -> void:
	assert_eq(_labels(), ["W", "A", "S", "D", "E", "F5", "Enter"])
	assert_eq(InputLabels.glyph_of(&"interact"), null)
	await hands.pad_tap(JOY_BUTTON_Y)
	assert_eq(_labels(), ["LS ↑", "LS ←", "LS ↓", "LS →", "A", "", "A"])
	assert_eq(InputLabels.of(&"aim_up"), "RS ↑")
	Options.set_binding(&"interact", &"pad", &"pad_left")
	assert_eq(InputLabels.of(&"interact"), "D-pad ←")
	assert_eq(InputLabels.glyph_of(&"interact").resource_path.get_file(), "pad_left.png")


func _labels() -> Array:
	var actions := [&"interact", &"quick_save", &"ui_accept"]
	return InputLabels.THRUSTS.map(InputLabels.of) + actions.map(InputLabels.of)


func _fly(level := 1) -> void:
	await play(Launch.new_game(SEED, &"", level))
	simulation.fight.ability_used.connect(func(kind: StringName) -> void: _abilities.append(kind))
	simulation.fight.shot_fired.connect(
		func(_id, _look, _at, _way, hostile) -> void: _shots += int(not hostile)
	)
