extends HudCase
## The HUD says what a goal asks for, how far it has come, and how it ended.


func test_a_sweep_only_names_its_faction() -> void:
	await start(1)
	assert_false(_goal("").visible)
	assert_eq(part("SystemPanel/Objective").text, "Destroy the raiders")
	game.start(40)
	await catch_up()
	Scenario.edit_save(simulation, r'("stage": )"\w+"(,\s*"clock")', '${1}"failed"${2}')
	await catch_up()
	assert_true(part("SystemPanel/Objective").text.begins_with("Destroy the Lattice"))


func test_a_siege_is_pointed_at_and_then_counts_its_waves() -> void:
	await _start_goal(&"siege")
	var layout := simulation.get_layout()
	assert_true(layout.goal.text in part("Banner/Details").get_parsed_text())
	assert_eq(_goal("Order").text, "Fly to the marker")
	assert_eq(_markers_of(&"goal").size(), 1)
	var to_come := simulation.get_status().enemies_to_come
	assert_gt(to_come, 0)
	assert_true(str(to_come) in part("SystemPanel/Objective").text)
	await _begin()
	assert_eq([part("Banner/Title").text, _goal("Order").text], ["Siege", "Beat off the waves"])
	assert_eq(_goal("Count").text, "0/%d" % simulation.journey.get_goal().of)
	assert_eq([_goal("ShipName").text, _goal("Hull").level], [tr("enemy.bulwark"), 1.0])
	Scenario.clear_system(simulation)
	await catch_up()
	assert_false(_goal("").visible)
	assert_true("Rare or better" in part("Banner/Details").get_parsed_text())


func test_leaving_the_ring_stops_the_count_and_says_so() -> void:
	await _start_goal(&"salvage")
	await _begin()
	simulation.advance(60)
	await catch_up()
	var goal := simulation.journey.get_goal()
	assert_eq(_goal("Order").text, "Stay in the ring")
	assert_eq(_goal("Count").text, TimeText.duration(goal.of - 1.0))
	assert_near(_goal("Progress").value, 1.0 / goal.of, 0.01)
	Scenario.move_ship(simulation, simulation.get_layout().start)
	simulation.advance(60)
	await catch_up()
	assert_eq(_goal("Order").text, "Get back into the ring")
	assert_eq(_goal("Count").text, TimeText.duration(goal.of - 1.0))


func test_a_bounty_counts_down_and_loses_its_bonus() -> void:
	await _start_goal(&"bounty")
	assert_eq(_markers_of(&"quarry").size(), 1)
	var limit := simulation.journey.get_goal().seconds_left
	assert_true(str(simulation.get_layout().bonus.credits) in _goal("Bonus").get_parsed_text())
	await _begin()
	simulation.advance(120)
	await catch_up()
	assert_eq(_goal("State").text, TimeText.duration(limit - 2.0))
	Goals.run_out_the_clock(simulation)
	await catch_up()
	assert_eq([part("Banner/Title").text, _goal("State").text], ["Goal failed", "Failure"])
	assert_true(part("Banner/Subtitle").text.begins_with("Time is up"))
	assert_false(_goal("Bonus").visible)
	assert_eq(_markers_of(&"quarry").size(), 0)
	Scenario.clear_system(simulation)
	await catch_up()
	assert_true("The bonus is lost" in part("Banner/Details").get_parsed_text())


func test_a_stronghold_asks_for_its_pylons_which_are_not_on_the_map() -> void:
	await _start_goal(&"stronghold")
	await _begin()
	assert_eq(_goal("Order").text, "Destroy what shields it")
	var status := simulation.get_status()
	assert_eq(
		simulation.get_contacts().positions.size(), status.enemies_left - status.enemies_to_come
	)


func test_a_site_with_nothing_to_guard_is_marked_only_until_its_goal_begins() -> void:
	await _start_goal(&"ambush")
	assert_eq(_markers_of(&"goal").size(), 1)
	await _begin()
	assert_eq(part("Banner/Title").text, "Ambush")
	Scenario.move_ship(simulation, simulation.get_layout().start)
	centre_view()
	await catch_up()
	assert_eq(_markers_of(&"goal").size(), 0)


func test_a_goal_of_a_new_id_is_worded_from_its_task() -> void:
	await start(1)
	var level := Goals.level_of(&"salvage", game.generator.seed)
	var copy := ContentCopy.new()
	copy.replace("goals.json", '"id": "salvage"', '"id": "vigil"')
	simulation.content_dir = copy.path
	game.start(level)
	await _begin()
	assert_eq([_goal("Title").text, _goal("Order").text], ["vigil", "Stay in the ring"])
	assert_eq(_goal("Icon").texture, Icons.goal(&"fallback"))


func test_a_freighters_ring_and_way_follow_it_in_space() -> void:
	var rig: SpaceRig = add(SpaceRig.new())
	simulation = rig.start(Goals.level_of(&"escort", rig.generator.seed))
	var site := simulation.journey.get_goal().place
	Goals.begin(simulation)
	simulation.advance(30 * Space.TICKS_A_GLANCE)
	var goal := simulation.journey.get_goal()
	var marks: GoalMarks = rig.find_child("GoalMarks", true, false)
	var way: ShaderSheet = marks.get_node("Way")
	assert_gt(goal.place.distance_to(site), 10.0)
	assert_eq([marks.position, marks.get_node("Ring").radius], [goal.place, goal.ring_radius])
	assert_near(way.to_global(Vector2(way.length, 0)), goal.destination, 20.0)
	Scenario.clear_system(simulation)
	simulation.advance(Space.TICKS_A_GLANCE)
	assert_false(marks.visible)


func test_both_sides_of_a_war_are_on_the_map() -> void:
	await _start_goal(&"war")
	await _begin()
	assert_eq(_goal("Order").text, "Let them kill each other")
	assert_eq(simulation.get_contacts().positions.size(), simulation.get_status().enemies_left)


func test_every_goal_fits_the_smallest_window_in_polish() -> void:
	await start(1)
	TranslationServer.set_locale("pl")
	for goal: String in _ids("goal").slice(1):
		game.start(Goals.level_of(goal, game.generator.seed))
		await _begin()
		assert_true(_goal("").visible, goal)
		assert_eq(part("SystemPanel").size.x, part("SystemPanel").custom_minimum_size.x, goal)
		assert_panels_apart(goal)


func test_every_goal_faction_and_route_has_an_icon() -> void:
	for group: String in ["goal", "faction", "route"]:
		for id: String in _ids(group):
			var path := "%s/%ss/%s.png" % [Icons.FOLDER, group, id]
			assert_true(ResourceLoader.exists(path), path)


func _ids(group: String) -> Array:
	var table := FileAccess.get_file_as_string("res://content/%ss.json" % group)
	return JSON.parse_string(table).map(func(entry): return entry.id)


func _start_goal(goal: StringName) -> void:
	await start(1)
	game.start(Goals.level_of(goal, game.generator.seed))
	centre_view()
	await catch_up()


func _begin() -> void:
	Goals.begin(simulation)
	centre_view()
	await catch_up()


func _goal(path: String) -> Control:
	return part(("SystemPanel/Goal/" + path).trim_suffix("/"))


func _markers_of(glyph: StringName) -> Array:
	return part("EdgeMarkers").shown().filter(func(it): return it.look.glyph == Icons.glyph(glyph))
