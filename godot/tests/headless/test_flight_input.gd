extends TestCase
## Presses reach the simulation once, and nothing stays held that the player has let go.

var _rig: SpaceRig
var _shots := 0


func before_each() -> void:
	_rig = add(SpaceRig.new())
	_rig.simulation.fight.shot_fired.connect(
		func(_id, _look, _at, _way, _hostile) -> void: _shots += 1
	)
	_rig.start(1)
	await ticks(2)


func after_each() -> void:
	get_tree().paused = false
	Options.set_choice(&"fire_mode", &"hold")
	Options.set_flag(&"auto_aim", false)
	for action: StringName in [&"fire_1", &"thrust_up", &"thrust_right"]:
		_send(action, false)


func test_a_click_shorter_than_a_tick_fires_one_shot() -> void:
	_send(&"fire_1", true)
	_send(&"fire_1", false)
	await ticks(45)
	assert_eq(_shots, 1)


func test_thrust_keys_push_in_screen_directions_until_released() -> void:
	_send(&"thrust_up", true)
	_send(&"thrust_right", true)
	await ticks(2)
	assert_near(_thrust().normalized(), Vector2(1, -1).normalized())
	_send(&"thrust_up", false)
	_send(&"thrust_right", false)
	await ticks(2)
	assert_eq(_thrust(), Vector2.ZERO)


func test_a_pause_drops_the_trigger_and_keeps_a_held_thrust_key() -> void:
	_send(&"fire_1", true)
	_send(&"thrust_up", true)
	get_tree().paused = true
	await frames(2)
	get_tree().paused = false
	await ticks(30)
	assert_eq(_shots, 0)
	assert_near(_thrust().normalized(), Vector2.UP)


func test_a_key_released_during_a_pause_does_not_stick() -> void:
	_send(&"thrust_up", true)
	await ticks(2)
	get_tree().paused = true
	_send(&"thrust_up", false)
	get_tree().paused = false
	await ticks(2)
	assert_eq(_thrust(), Vector2.ZERO)


func test_losing_focus_lets_go_of_everything() -> void:
	_send(&"fire_1", true)
	_send(&"thrust_up", true)
	_rig.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await ticks(30)
	assert_eq(_shots, 0)
	assert_eq(_thrust(), Vector2.ZERO)


func test_a_new_system_drops_the_trigger_and_keeps_a_held_thrust_key() -> void:
	_send(&"fire_1", true)
	_send(&"thrust_up", true)
	_rig.start(2)
	await ticks(5)
	assert_eq(_shots, 0)
	assert_near(_thrust().normalized(), Vector2.UP)


func test_a_module_key_uses_its_ability_and_a_passive_module_is_ignored() -> void:
	_rig.start(15)
	var heard: Array[String] = []
	_rig.simulation.fight.ability_used.connect(func(kind: StringName) -> void: heard.append(kind))
	_rig.simulation.refused.connect(func(reason: String) -> void: heard.append(reason))
	for action: StringName in [&"module_1", &"module_4"]:
		_send(action, true)
		_send(action, false)
	await ticks(3)
	assert_eq(heard, ["emp_blast"] as Array[String])


func test_the_ship_turns_to_the_cursor() -> void:
	await hands.resize_window(Vector2i(1280, 720))
	await hands.move_to(Vector2(640, 60))
	await ticks(30)
	assert_near(_rig.simulation.get_player().rotation, -PI / 2.0, 0.02)


func test_a_toggled_gun_outlasts_a_pause_but_not_its_system() -> void:
	Options.set_choice(&"fire_mode", &"toggle")
	_send(&"fire_1", true)
	_send(&"fire_1", false)
	await ticks(2)
	get_tree().paused = true
	get_tree().paused = false
	await ticks(20)
	assert_eq(_shots, 2)
	_rig.start(2)
	await ticks(20)
	assert_eq(_shots, 2)


func test_auto_aim_marks_and_shoots_its_target_until_the_mouse_takes_over() -> void:
	Options.set_choice(&"fire_mode", &"auto")
	Options.set_flag(&"auto_aim", true)
	var enemy := _rig.simulation.get_enemies()[0]
	Scenario.move_ship(_rig.simulation, enemy.position + Vector2(120, 0))
	await hands.tap(KEY_W)
	await ticks(20)
	var mark: Node2D = _rig.find_child("TargetMark", true, false)
	var is_marked := func(ship: Ship) -> bool: return ship.position.is_equal_approx(mark.position)
	assert_true(mark.visible and _rig.simulation.get_enemies().any(is_marked))
	assert_gt(_shots, 0)
	assert_true(Options.device.aims_by_stick, "the cursor is put away")
	await hands.move_to(Vector2(5, 5))
	await ticks(2)
	assert_false(mark.visible or Options.device.aims_by_stick)


func _thrust() -> Vector2:
	var player := _rig.simulation.get_player()
	return player.get_thrust().rotated(player.rotation)


func _send(action: StringName, pressed: bool) -> void:
	var event := InputEventAction.new()
	event.action = action
	event.pressed = pressed
	Input.parse_input_event(event)
	Input.flush_buffered_events()
