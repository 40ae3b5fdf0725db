extends TestCase
## The world's nodes follow the simulation, and all content has a look.

var _rig: SpaceRig
var _simulation: Simulation


func before_each() -> void:
	_rig = add(SpaceRig.new())
	_simulation = _rig.simulation
	_simulation.running = false


func test_each_ship_has_one_node_after_a_start_and_a_retry() -> void:
	_rig.start(15)
	await _assert_fleet_matches()
	var landmarks := _landmarks()
	Scenario.destroy(_simulation, _simulation.get_player())
	assert_false(_simulation.get_player().visible, "the wreck is hidden")
	assert_true(_simulation.apply(GameCommand.retry()))
	await _assert_fleet_matches()
	assert_true(_simulation.get_player().visible)
	assert_eq(_landmarks(), landmarks, "a retry bakes nothing anew")


func test_a_jump_replaces_the_ships_and_the_landmarks() -> void:
	_rig.start(1)
	var landmarks := _landmarks()
	Scenario.clear_system(_simulation)
	await _assert_fleet_matches()
	_simulation.autopilot = true
	for _second: int in 120:
		if _simulation.get_status().level == 1:
			_simulation.advance(60)
	assert_eq(_simulation.get_status().level, 2)
	await _assert_fleet_matches()
	assert_false(is_instance_valid(landmarks))
	assert_eq(_rig.space.get_node("Scenery").get_child_count(), 1)


func test_the_camera_starts_on_the_player_and_ignores_the_interface_scale() -> void:
	var camera: ChaseCamera = _rig.space.get_node("Camera")
	var zoom: float = Options.settings.get_number(&"world_zoom")
	var scale_before := get_window().content_scale_factor
	get_window().content_scale_factor = 2.0
	_rig.start(1)
	get_window().content_scale_factor = scale_before
	assert_eq(camera.position, _simulation.get_layout().start)
	assert_near(camera.zoom.x, zoom / 2.0)


func test_every_enemy_hazard_and_find_has_its_own_look() -> void:
	var shelves := {"enemies": "ships", "hazards": "hazards", "finds": "finds"}
	for file: String in shelves:
		for entry: Dictionary in _content(file):
			assert_true(_shelf(shelves[file]).has_look(entry.id), entry.id)


func test_every_weapon_has_its_own_look() -> void:
	var shelves := {"beam": "player_beams", "bolt": "shots", "deploy": "ships"}
	for weapon: Dictionary in _content("weapons"):
		var delivery: String = weapon.delivery.keys()[0]
		# Lightning has one look, whatever throws it.
		if delivery != "arc":
			assert_true(_shelf(shelves[delivery]).has_look(weapon.look), weapon.id)
		if weapon.has("drop_weight"):
			assert_true(_shelf("guns").has_look(weapon.id), weapon.id)
			assert_true(WeaponFeels.has(weapon.look), weapon.id)
			assert_eq(WeaponFeels.of(weapon.look).muzzle.is_empty(), delivery == "beam", weapon.id)


func test_every_ship_and_family_has_its_own_look() -> void:
	var manoeuvres: Dictionary = _rig.space.get_node("BuildEffects").manoeuvres
	for ship: Dictionary in _content("ships"):
		assert_true(_shelf("ships").has_look(ship.look), ship.id)
		assert_eq(ShipPlan.picture_of(ship.look).resource_path, ShipPlan.PATH % [ship.look, ""])
		assert_true(manoeuvres.has(ship.look), ship.id)
	for family: Dictionary in _content("families"):
		assert_eq(FamilyLook.of(family.id).resource_path, FamilyLook.PATH % family.id)


func test_every_region_has_its_own_look() -> void:
	for region: Dictionary in _content("regions"):
		assert_eq(RegionLook.of(region.id).resource_path, RegionLook.PATH % region.id)


func test_an_unknown_id_gets_the_fallback() -> void:
	var ship := add(_shelf("ships").make(&"../unheard_of"))
	assert_eq(ship.scene_file_path, "res://scenes/ships/fallback.tscn")
	assert_eq(FamilyLook.of(&"../unheard_of").resource_path, FamilyLook.PATH % "fallback")


func _assert_fleet_matches() -> void:
	await frames(2)
	var enemies := _simulation.get_enemies()
	var fighters := enemies.filter(func(enemy: Ship) -> bool: return enemy.get_host() == null)
	assert_eq(fighters.size(), _simulation.get_status().enemies_left)
	var ships := _rig.space.get_node("Fleet").get_children()
	var props := ships.filter(func(ship: Ship) -> bool: return ship.get_purpose() == &"prop")
	assert_eq(ships.size(), enemies.size() + props.size() + 1)
	var plated := enemies.filter(func(enemy: Ship) -> bool: return enemy.rank != Ship.BOSS)
	assert_eq(_rig.space.get_node("Plates").get_child_count(), plated.size() + props.size())


func _landmarks() -> Node:
	return _rig.space.get_node("Scenery").get_child(0)


func _shelf(id: String) -> LookShelf:
	return load("res://scenes/space/shelves/%s.tres" % id)


func _content(file: String) -> Array:
	return JSON.parse_string(FileAccess.get_file_as_string("res://content/%s.json" % file))
