extends Sparring
## How rivals, wards, props, waves and the warnings of new attacks look in the real game.


func test_only_the_second_side_in_a_war_is_marked_and_its_shots_are_hostile() -> void:
	await open_game(Goals.level_of(&"war", SEED))
	var rivals := simulation.get_enemies().filter(func(ship: Ship): return ship.is_rival())
	assert_gt(rivals.size(), 0)
	assert_lt(rivals.size(), simulation.get_enemies().size())
	for ship: Ship in simulation.get_enemies():
		assert_true(ship.is_hostile())
		var is_marked: bool = ship.get_node("Dressing/RivalMark").visible
		assert_eq(is_marked, ship.is_rival() and ship.get_host() == null)
	var heard := []
	simulation.fight.shot_fired.connect(
		func(id, _look, _muzzle, _way, hostile):
			if simulation.get_ship(id) and simulation.get_ship(id).is_rival():
				heard.append(hostile)
	)
	for rival: Ship in rivals:
		rival.take_damage(1.0)
	simulation.advance(1800)
	assert_true(heard.has(true) and not heard.has(false))


func test_a_ward_shows_its_bar_even_when_whole_and_is_no_enemy() -> void:
	await open_game(Goals.level_of(&"escort", SEED))
	var ward := _all(&"ward")[0]
	assert_false(ward.is_hostile() or ward in simulation.get_enemies())
	Goals.begin(simulation)
	await arrive()
	simulation.advance(Space.TICKS_A_GLANCE)
	assert_true(_all(&"ward")[0].get_node("Dressing/Marks/Tag/Body/Lines/Bar").is_visible_in_tree())


func test_a_prop_has_a_bar_only_once_hurt_and_its_end_is_no_kill() -> void:
	await open_game(Goals.level_of(&"sabotage", SEED))
	var tank: Ship = _all(&"prop").filter(func(prop: Ship): return prop.kind == &"fuel_tank")[0]
	assert_false(tank.is_hostile() or tank in simulation.get_enemies())
	var plate: ShipPlate = game.get_node("Space/Plates")._plates[tank]
	assert_false(plate.refresh(Vector2.ONE))
	tank.take_damage(tank.get_max_hull() / 10.0)
	assert_true(plate.refresh(Vector2.ONE))
	var ends := []
	simulation.fight.prop_destroyed.connect(func(kind, _at, _radius): ends.append(kind))
	simulation.fight.ship_destroyed.connect(func(_id, at, _radius, _rank): ends.append(at))
	var place := tank.position
	Scenario.destroy(simulation, tank)
	assert_true(&"fuel_tank" in ends and place not in ends)


func test_a_shot_of_a_wall_flies_along_each_of_its_lines() -> void:
	await duel(&"arbiter", 125)
	var warned := func(): return enemy.get_telegraph() == &"line" and enemy.get_wind_up() > 0.9
	await until(warned, 15.0, "a wall's warning")
	simulation.running = false
	var lanes := enemy.get_node("Dressing/Intent/Telegraph/Lanes").get_children()
	assert_gt(lanes.size(), 2)
	var frames_of_lanes := lanes.map(
		func(lane: Node2D): return Transform2D(lane.global_rotation, lane.global_position)
	)
	while not enemy.get_telegraph().is_empty():
		simulation.advance(1)
	simulation.advance(10)
	var shapes := SimulationProbe.of(simulation, Rect2(enemy.position, Vector2.ZERO).grow(600.0))
	var shots := shapes.shapes.filter(func(shape: HitShape): return shape.kind == &"hostile_shot")
	for lane: Transform2D in frames_of_lanes:
		var misses := shots.map(func(shot: HitShape): return absf((shot.from * lane).y))
		assert_lt(misses.min(), 6.0)


func test_a_hostile_lob_bursts_where_its_mark_was() -> void:
	await duel(&"censer", 101)
	var marks := MultiMesh.new()
	marks.use_custom_data = true
	var is_marked := func():
		simulation.fill_shots("hostile_landing", marks)
		return Batches.count(marks) > 0
	await until(is_marked, 15.0, "a mark")
	var mark := Vector3(marks.buffer[3], marks.buffer[7], marks.buffer[11])
	var blasts := []
	simulation.fight.blasted.connect(
		func(at, radius, hostile): blasts.append(Vector3(at.x, at.y, radius if hostile else 0.0))
	)
	var has_burst := func(): return blasts.any(func(blast): return blast.distance_to(mark) < 10.0)
	await until(has_burst, 5.0, "a blast of that size in that place")


func test_the_stragglers_are_shown_shaken_when_the_last_boss_dies() -> void:
	await meet_in_system(&"warden", 15)
	enemy.take_damage(Scenario.OVERKILL)
	# The kill stops the game for a moment, so the steps are counted and not the ticks.
	for step in Space.TICKS_A_GLANCE * 3:
		await simulation.stepped
	var near := simulation.get_enemies().filter(
		func(ship: Ship): return ship.get_node("Dressing").visible
	)
	assert_gt(near.size(), 0)
	for ship: Ship in near:
		assert_true(ship.get_node("Dressing/Statuses/shaken").visible, ship.kind)


func test_a_wave_drops_out_of_a_jump_and_takes_its_true_shape() -> void:
	await open_game(Goals.level_of(&"ambush", SEED))
	Scenario.move_ship(simulation, simulation.journey.get_goal().place)
	await arrive()
	game.get_node("Space/Camera").set_process(false)
	game.get_node("Space/Camera").view = Rect2().grow(100_000.0)
	var before := simulation.get_enemies()
	for _tick: int in 1200:
		if simulation.get_enemies().size() == before.size():
			simulation.advance(1)
	var hull: HullLook = simulation.get_enemies()[before.size()].get_node("Hull")
	assert_gt(hull.scale.aspect(), 10.0)
	await ticks(30)
	assert_near(hull.scale.aspect(), 1.0)


func test_the_looks_of_later_parts_are_known_on_arrival() -> void:
	await open_game(1000)
	assert_true(first_of(&"eclipse") == null)
	assert_true("eclipse_moon" in simulation.get_coming_kinds())


func _all(purpose: StringName) -> Array[Ship]:
	var ships: Array[Ship] = []
	for ship: Ship in game.get_node("Space/Fleet").get_children():
		if ship.get_purpose() == purpose and not ship.is_queued_for_deletion():
			ships.append(ship)
	return ships
