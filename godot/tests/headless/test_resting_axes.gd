extends PlayCase
## A throttle or a worn stick that nobody holds does nothing, and a stick that is held goes on.

const PAD := 5
const SECOND := 60
const TREMOR := 0.03

var _moves := 0


func before_each() -> void:
	await super()
	hands.pad = PAD
	Input.joy_connection_changed.emit(PAD, true)
	get_viewport().gui_focus_changed.connect(_count_move.unbind(1))


func after_each() -> void:
	await hands.release_all()
	Input.joy_connection_changed.emit(PAD, false)
	await super()


func test_no_axis_that_rests_off_centre_flies_fires_or_takes_the_aim() -> void:
	await play(Launch.new_game(SEED))
	watch_shots()
	await hands.move_to(Vector2(512, 20))
	for axis: JoyAxis in JOY_AXIS_SDL_MAX:
		hands.rests[axis] = 0.7 if axis % 2 == 0 else 1.0
		await _tremble(axis, hands.rests[axis], SECOND / 2)
	assert_eq([ship.get_thrust(), shots.size()], [Vector2.ZERO, 0])
	assert_lt(ship.get_aim().y, -0.9)
	assert_eq(Options.device.kind, InputDevice.Kind.MOUSE)
	await hands.click(Vector2(512, 20))
	await _tremble(JOY_AXIS_TRIGGER_RIGHT, 1.0, SECOND)
	assert_eq(shots.size(), 1, "the mouse's release ends the fire")


func test_a_worn_stick_moves_no_menu_and_its_pad_still_does() -> void:
	await open_title()
	hands.rests[JOY_AXIS_LEFT_Y] = 0.7
	_moves = 0
	await _tremble(JOY_AXIS_LEFT_Y, 0.7, SECOND)
	await hands.pad_tap(JOY_BUTTON_DPAD_DOWN)
	await _tremble(JOY_AXIS_LEFT_Y, 0.7, SECOND)
	assert_eq(_moves, 1)


func test_a_worn_stick_works_when_it_is_pushed_and_rests_again_when_it_is_let_go() -> void:
	await play(Launch.new_game(SEED))
	hands.rests[JOY_AXIS_LEFT_X] = 0.7
	for place: float in [1.0, -1.0]:
		await hands.tilt(JOY_AXIS_LEFT_X, place)
		assert_near(_thrust(), Vector2(place, 0), 0.01)
		await _tremble(JOY_AXIS_LEFT_X, 0.7, 10)
		assert_eq(_thrust(), Vector2.ZERO)


func test_a_stick_that_was_held_when_it_was_plugged_in_gets_its_whole_travel_back() -> void:
	await play(Launch.new_game(SEED))
	hands.rests[JOY_AXIS_LEFT_X] = 1.0
	await hands.tilt(JOY_AXIS_LEFT_X, 0.0)
	await ticks(PadAxis.RESTING_TICKS)
	await hands.tilt(JOY_AXIS_LEFT_X, 1.0)
	assert_near(_thrust(), Vector2.RIGHT, 0.01)


func test_the_device_that_moved_last_has_the_aim() -> void:
	await play(Launch.new_game(SEED))
	await hands.right_stick(Vector2(0, 0.7))
	await hands.move_to(Vector2(512, 20))
	await _tremble(JOY_AXIS_RIGHT_Y, 0.7, SECOND)
	assert_lt(ship.get_aim().y, -0.9)
	await _tremble(JOY_AXIS_RIGHT_Y, 1.0, SECOND)
	assert_gt(ship.get_aim().y, 0.9)


func test_a_held_stick_flies_on_beside_the_mouse_and_gives_way_to_the_keys() -> void:
	await play(Launch.new_game(SEED))
	await hands.left_stick(Vector2.RIGHT)
	await hands.click(Vector2(512, 20))
	await ticks(2 * SECOND)
	assert_near(_thrust(), Vector2.RIGHT, 0.01)
	await hands.key_down(KEY_W)
	await _tremble(JOY_AXIS_LEFT_X, 1.0, 10)
	assert_near(_thrust(), Vector2.UP, 0.01)
	await hands.key_up(KEY_W)
	await hands.pad_tap(JOY_BUTTON_RIGHT_STICK)
	assert_near(_thrust(), Vector2.RIGHT, 0.01, "the pad is in use again")


func test_a_stick_that_is_left_tilted_stops_scrolling_at_the_mouse_or_in_the_end() -> void:
	await open_title()
	await hands.left_stick(Vector2(0, 0.7))
	await hands.move_to(Vector2(1000, 20))
	_moves = 0
	await _tremble(JOY_AXIS_LEFT_Y, 0.7, SECOND)
	assert_eq(_moves, 0)
	await hands.left_stick(Vector2.DOWN)
	await ticks(roundi(MenuRepeat.LONGEST_HOLD_SECONDS * SECOND))
	assert_gt(_moves, 3)
	_moves = 0
	await ticks(SECOND)
	assert_eq(_moves, 0)


func test_a_resting_axis_is_not_taken_for_a_new_binding() -> void:
	await open_title()
	await press("Options")
	(screens.top() as OptionsScreen).show_controls()
	var capture: BindingCapture = (part("Controls") as BindingsPage).capture_scene.instantiate()
	screens.add_child(capture)
	capture.ask_for(&"fire_1", &"pad", "Fire")
	screens.push(capture)
	hands.rests[JOY_AXIS_RIGHT_Y] = 1.0
	await _tremble(JOY_AXIS_RIGHT_Y, 1.0, 10)
	assert_eq(Options.settings.get_binding(&"fire_1", &"pad"), &"right_trigger")
	await hands.tilt(JOY_AXIS_RIGHT_X, 1.0)
	assert_eq(Options.settings.get_binding(&"fire_1", &"pad"), &"right_stick_right")


func _tremble(axis: JoyAxis, about: float, tick_count: int) -> void:
	var last := Engine.get_physics_frames() + tick_count
	while Engine.get_physics_frames() < last:
		await hands.tilt(axis, about - TREMOR)
		await hands.tilt(axis, about)


## Without what cruise adds to it.
func _thrust() -> Vector2:
	return ship.get_thrust().rotated(ship.rotation) / (1.0 + status.cruise)


func _count_move() -> void:
	_moves += 1
