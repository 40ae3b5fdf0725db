extends HudCase
## Edge markers point the right way, warn of every attack from out of sight, and never overlap.

const CENTRE := Vector2(Options.LEAST_WINDOW) / 2.0
## One warning stands for all that are within a badge of it.
const BADGE_ANGLE := 0.4


func test_markers_point_at_the_nearest_enemy_and_the_planet() -> void:
	await start(1)
	var player := simulation.get_player().position
	var places := Array(simulation.get_contacts().positions)
	places.sort_custom(func(a, b): return player.distance_to(a) < player.distance_to(b))
	var markers := _markers()
	assert_near((markers[0].position - CENTRE).angle_to(places[0] - player), 0.0)
	var planet: EdgeMarker = markers.pop_back()
	assert_near(planet.pointer.rotation, (simulation.get_layout().haven - player).angle())
	assert_eq(markers.reduce(func(sum, marker): return sum + int(marker.caption.text), 0), 5)


func test_a_marker_stops_short_of_words_in_the_world() -> void:
	await start(1)
	var planet: EdgeMarker = _markers()[-1]
	var label: Control = add(Control.new())
	label.size = Vector2(120, 40)
	var on_screen := Rect2(planet.position - label.size / 2.0, label.size)
	label.position = get_viewport().canvas_transform.affine_inverse() * on_screen.position
	label.add_to_group(EdgeMarkers.LABELS)
	var bearing := planet.pointer.rotation
	await catch_up()
	assert_true(planet.visible and planet.pointer.rotation == bearing)
	assert_false(on_screen.grow(planet.look.clearance).has_point(planet.position))


func test_the_objective_shows_its_distance_in_the_languages_format() -> void:
	await start(1)
	Scenario.reach_station(simulation)
	Scenario.move_ship(simulation, simulation.get_layout().haven + Vector2(1500, 0))
	centre_view()
	for language in [["en", "1.5 km"], ["pl", "1,5 km"]]:
		Options.set_choice(&"language", language[0])
		await catch_up()
		assert_eq(_markers()[0].caption.text, language[1])


func test_every_attacker_out_of_sight_has_a_warning_on_its_bearing() -> void:
	await _fight()
	for _look in 40:
		await _play_on(10.0)
		var contacts := simulation.get_contacts()
		for index in contacts.positions.size():
			var offset := contacts.positions[index] - simulation.get_player().position
			if contacts.attacking[index] and offset.length() > 100.0:
				assert_lt(_angle_to_warning(offset), BADGE_ANGLE)
	assert_gt(assertions, 20, "attacks seen")


func test_a_shot_from_out_of_sight_is_warned_of_after_its_ship_is_gone() -> void:
	await start(1)
	var fired := []
	simulation.fight.shot_fired.connect(
		func(_id, _look, muzzle, _way, _hostile): fired.append(muzzle)
	)
	Scenario.move_ship(simulation, simulation.get_contacts().positions[0] + Vector2(0, 400))
	for _tick in 600:
		if fired.is_empty():
			simulation.advance(1)
	for enemy in simulation.get_enemies():
		if enemy.position.distance_to(fired[0]) < 100.0:
			enemy.take_damage(Scenario.OVERKILL)
	simulation.advance(1)
	centre_view(10.0)
	await frames(2)
	assert_lt(_angle_to_warning(fired[0] - simulation.get_player().position), BADGE_ANGLE)


func test_no_marker_overlaps_another_or_a_panel_in_a_crowd() -> void:
	await _fight()
	var screen := Rect2(Vector2.ZERO, Options.LEAST_WINDOW)
	for _look in 40:
		await _play_on(1.0)
		var taken := panels().map(func(panel): return panel.get_global_rect())
		for marker in _markers():
			var room := Rect2(marker.position, Vector2.ZERO).grow(marker.look.clearance - 0.1)
			assert_true(screen.encloses(room) and not taken.any(room.intersects), str(room))
			taken.append(room)
		var looks := _markers().map(func(marker): return marker.look)
		assert_true(looks.all(func(look): return looks.count(look) <= look.fight_limit))
	assert_gt(assertions, 200, "markers seen")


func _fight() -> void:
	await start(1000)
	# A late build would destroy the attackers by itself.
	Shipyard.build(simulation, "wayfarer", ["plasma", "laser"], [])
	simulation.apply(GameCommand.assist(0.0))
	wake_enemies()
	await catch_up()


func _play_on(zoom: float) -> void:
	simulation.advance(15)
	centre_view(zoom)
	await catch_up()


func _markers() -> Array[EdgeMarker]:
	return part("EdgeMarkers").shown()


func _angle_to_warning(offset: Vector2) -> float:
	var least := PI
	for marker in _markers().filter(func(marker): return marker.look.flashes):
		least = minf(least, absf(angle_difference(marker.pointer.rotation, offset.angle())))
	return least
