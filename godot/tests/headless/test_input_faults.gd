extends PlayCase
## Ways in which other games have let input or time leak.

const TICKS := 100
## The rate at which the suite draws its frames, in game time.
const SUITE_FPS := 60


func test_dragging_an_item_and_typing_digits_spend_nothing() -> void:
	await play(Launch.new_game(SEED, &"", 15))
	var abilities: Array[StringName] = []
	simulation.fight.ability_used.connect(abilities.append)
	watch_shots()
	await hands.tap(KEY_I)
	await meet("RefitScreen")
	var weapon := slot_at(SlotAddress.of(SlotAddress.WEAPON, 0))
	var serial := weapon.item.serial
	await hands.drag(weapon, slot_at(SlotAddress.of(SlotAddress.WEAPON, 1)))
	assert_ne(weapon.item.serial, serial, "the drag took place")
	await hands.tap(KEY_I)
	var field: LineEdit = add(LineEdit.new())
	field.grab_focus()
	for key: Key in [KEY_1, KEY_2, KEY_3, KEY_4, KEY_5]:
		await hands.tap(key)
	assert_eq([field.text, top()], ["12345", ""])
	assert_eq([shots.size(), abilities.size()], [0, 0])
	assert_eq(ship.get_energy(), ship.get_max_energy())


func test_no_ability_runs_on_behind_the_inventory_and_the_menu() -> void:
	await play(Launch.new_game(SEED, &"", 15))
	var slot := simulation.get_abilities().find_custom(func(ability): return ability.active)
	await hands.tap((KEY_1 + slot) as Key)
	await hands.pad_tap(JOY_BUTTON_BACK)
	var cooldown := simulation.get_abilities()[slot].seconds_left
	assert_eq(simulation.get_ability_readiness()[slot].x, cooldown)
	assert_gt(cooldown, 0.0)
	await hands.pad_tap(JOY_BUTTON_START)
	assert_eq(top(), "PauseMenu")
	await hands.pad_tap(JOY_BUTTON_B)
	await ticks(20)
	assert_eq(top(), "RefitScreen")
	assert_eq(simulation.get_abilities()[slot].seconds_left, cooldown)


func test_every_frame_rate_gives_the_same_shots_damage_and_distance() -> void:
	var usual := await _burst_at(60)
	for measure: String in ["shots", "damage", "distance", "ticks"]:
		assert_gt(usual[measure], 0, measure)
	for rate: int in [30, 144, 240]:
		assert_eq(await _burst_at(rate), usual, "%d frames a second" % rate)


## Flies at an enemy with both triggers held.
func _burst_at(rate: int) -> Dictionary:
	var rig: SpaceRig = add(SpaceRig.new())
	var sim := rig.start(1)
	sim.running = false
	Scenario.move_ship(sim, sim.get_enemies()[0].position + Vector2(-300, 0))
	await hands.left_stick(Vector2(0.5, 0))
	await hands.right_stick(Vector2.RIGHT)
	await hands.tilt(JOY_AXIS_TRIGGER_LEFT, 1.0)
	await hands.tilt(JOY_AXIS_TRIGGER_RIGHT, 1.0)
	var tally := {shots = 0, damage = 0.0, distance = 0.0, ticks = 0, stopped_ticks = 0}
	var start := sim.get_player().position
	sim.fight.shot_fired.connect(
		func(_id, _look, _at, _way, hostile) -> void: tally.shots += int(not hostile)
	)
	for enemy in sim.get_enemies():
		enemy.damaged.connect(func(shield, hull, _at) -> void: tally.damage += shield + hull)
	var count := func() -> void:
		tally.ticks += 1
		sim.running = tally.ticks < TICKS
	sim.stepped.connect(count)
	var count_stop := func() -> void: tally.stopped_ticks += int(not sim.can_process())
	get_tree().physics_frame.connect(count_stop)
	var first_frame := Engine.get_process_frames()
	_draw_at(rate)
	sim.running = true
	await until(func() -> bool: return not sim.running, 20.0, "the last tick")
	_draw_at(SUITE_FPS)
	get_tree().physics_frame.disconnect(count_stop)
	var length: int = TICKS + tally.stopped_ticks
	assert_near(Engine.get_process_frames() - first_frame, length * rate / 60.0, 8.0, "frames")
	tally.distance = sim.get_player().position.distance_to(start)
	await hands.release_all()
	rig.free()
	return tally


## The suite's frames have a fixed length, so this stretches time under them. A frame's delta, a
## tick's delta and the ticks in a frame are then those of a screen at [param rate].
func _draw_at(rate: int) -> void:
	Engine.time_scale = float(SUITE_FPS) / rate
	Engine.physics_ticks_per_second = roundi(60 * Engine.time_scale)
