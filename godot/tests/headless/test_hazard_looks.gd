extends MenuCase
## What the world shows of the star, of hazards and of props.


func test_the_corona_streams_to_the_ship_only_while_it_is_inside_even_after_the_clear() -> void:
	await open_game(2)
	Scenario.clear_system(simulation)
	var corona := _hazard(&"corona")
	assert_eq(corona.core, simulation.get_layout().star_radius)
	assert_gt(corona.radius, _hazard(&"star").radius)
	for beyond_rim: float in [-20.0, 20.0]:
		await _wait_at(Vector2.DOWN * (corona.radius + beyond_rim))
		assert_true(_hazard(&"corona").active)
		var look: CoronaLook = (
			game.get_node(^"Space/Hazards").get_children().filter(_is_corona).back()
		)
		assert_eq(look.band.radius, corona.radius)
		assert_eq(look.stream.visible, beyond_rim < 0.0)
		if look.stream.visible:
			var tip := look.stream.to_global(Vector2(look.stream.length, 0.0))
			assert_lt(tip.distance_to(simulation.get_player().position), 1.0)


func test_every_hazard_has_an_icon_and_every_region_a_look() -> void:
	for hazard: Dictionary in _content("hazards"):
		assert_true(Icons.hazard(hazard.id) != Icons.hazard(&"unknown"), hazard.id)
	for region: Dictionary in _content("regions"):
		assert_eq(RegionLook.of(region.id).resource_path, RegionLook.PATH % region.id)


func test_every_picture_of_a_hazard_has_its_texture() -> void:
	var shelf: LookShelf = load("res://scenes/space/shelves/hazards.tres")
	for hazard: Dictionary in _content("hazards"):
		for picture: Sprite2D in add(shelf.make(hazard.id)).find_children("*", "Sprite2D"):
			assert_true(picture.texture != null, hazard.id)


func test_the_ring_round_a_fuel_tank_is_as_wide_as_its_blast() -> void:
	var kind: Dictionary = _content("enemies").filter(func(one): return one.id == "fuel_tank")[0]
	var tank: Node = EntryPicture.SHIPS.make(&"fuel_tank")
	assert_eq(tank.get_node(^"Reach").radius, kind.grants.reactions[0].effect.nova.radius)
	tank.free()


func _wait_at(place: Vector2) -> void:
	Scenario.move_ship(simulation, place)
	await arrive()
	screens.clear()
	simulation.running = true
	await ticks(Space.TICKS_A_GLANCE * 3)


func _is_corona(look: Node) -> bool:
	return look is CoronaLook


func _hazard(kind: StringName) -> HazardView:
	return simulation.get_hazards().filter(func(one: HazardView): return one.kind == kind)[0]


func _content(file: String) -> Array:
	return JSON.parse_string(FileAccess.get_file_as_string("res://content/%s.json" % file))
