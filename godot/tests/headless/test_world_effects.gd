extends TestCase
## What the world shows of a fight, and how the display options change it.

var _rig: SpaceRig
var _simulation: Simulation
var _camera: ChaseCamera
var _numbers: DamageNumbers


func before_each() -> void:
	_use_default_options()
	_rig = add(SpaceRig.new())
	_simulation = _rig.simulation
	_simulation.running = false
	_camera = _rig.space.get_node("Camera")
	_numbers = _rig.space.get_node("DamageNumbers")


func after_each() -> void:
	_use_default_options()


func test_rapid_hits_add_up_in_one_number_for_the_shield_and_one_for_the_hull() -> void:
	var player := _rig.start(1).get_player()
	for _hit: int in 5:
		player.battered.emit(2500.0, 3.0, player.position)
	_simulation.advance(Space.TICKS_A_GLANCE)
	var shown := _numbers.showing()
	assert_eq(
		shown.map(func(number: DamageNumber) -> String: return number.figures.text),
		["-12.5k", "-15"]
	)
	assert_true(shown[0].figures.shield_icon.visible)
	assert_false(shown[1].figures.shield_icon.visible)
	assert_lt(shown[0].position.x, player.position.x)
	assert_gt(shown[1].position.x, player.position.x)
	await until(func() -> bool: return not shown[1].is_counting(), 1.0, "a lull ends the count")
	player.battered.emit(0.0, 7.0, player.position)
	assert_eq([_numbers.showing().size(), shown[1].figures.text], [2, "-7"], "it begins again")
	await until(func() -> bool: return _numbers.showing().is_empty(), 2.0, "they float away")


func test_damage_numbers_are_bounded_and_can_be_turned_off() -> void:
	_rig.start(1000)
	_see_everything()
	for enemy: Ship in _simulation.get_enemies():
		enemy.battered.emit(5.0, 5.0, enemy.position)
	assert_eq(_numbers.showing().size(), _numbers.pool_size)
	Options.set_flag(&"damage_numbers", false)
	assert_eq(_numbers.showing().size(), 0)


func test_the_labels_of_ships_in_one_spot_keep_apart_and_the_least_give_way() -> void:
	var player := _rig.start(1000).get_player()
	_see_everything()
	var layout: LabelLayout = _rig.space.get_node("Labels")
	var caption: WorldCaption = _rig.space.get_node("Finds/Caption")
	caption.present("Title", "Hint", Vector2.ONE)
	caption.show()
	caption.position = player.position + Vector2.DOWN * 100.0
	for ship: Ship in [player] + _simulation.get_enemies():
		ship.position = player.position
		ship.battered.emit(5.0, 5.0, ship.position)
	_rig.space.get_node("Plates").propagate_call("follow")
	layout.arrange()
	var labels := get_tree().get_nodes_in_group(WorldLabel.GROUP)
	var seen := labels.filter(func(label): return label.body.modulate.a > 0.0)
	var ranks := seen.map(func(label): return label.rank)
	assert_gt(ranks.count(WorldLabel.Rank.ELITE_PLATE), 1)
	assert_eq(ranks.count(WorldLabel.Rank.WOUND), 2)
	assert_true(caption in seen)
	assert_lt(seen.size(), labels.size())
	for first: WorldLabel in seen:
		assert_eq(seen.filter(func(other): return other.area().intersects(first.area())), [first])


func test_a_caption_steps_aside_for_the_player_and_for_an_enemy() -> void:
	var player := _rig.start(1).get_player()
	_see_everything()
	var caption: WorldCaption = _rig.space.get_node("Finds/Caption")
	caption.present("Title", "Hint", Vector2.ONE)
	caption.show()
	for ship: Ship in [player, _simulation.get_enemies()[0]]:
		caption.position = ship.position
		caption.await_room()
		_rig.space.get_node("Labels").arrange()
		assert_gt(caption.body.modulate.a, 0.0)
		assert_false(caption.area().grow(ship.get_radius()).has_point(ship.position))


func test_the_players_effects_thin_out_in_a_crowd_and_obey_the_option() -> void:
	_rig.start(1)
	var strength_after := func(blasts: int, hostile: bool) -> float:
		for _glance: int in 20:
			for _blast: int in blasts:
				_simulation.fight.blasted.emit(Vector2.ONE * 1e5, 50.0, hostile)
			_rig.space.glanced.emit()
		return OwnEffects.strength
	assert_eq(strength_after.call(4, true), 1.0)
	assert_lt(strength_after.call(4, false), 0.5)
	strength_after.call(0, false)
	assert_gt(strength_after.call(0, false), 0.95)
	Options.set_number(&"own_effects", 0.2)
	assert_near(OwnEffects.strength, 0.2, 0.02)


func test_the_players_shots_are_clutter_and_lie_under_every_hostile_shot() -> void:
	var player := _rig.start(1).get_player()
	var shots: Shots = _rig.space.get_node("Shots")
	await frames(2)
	assert_eq(shots.own_clutter(), 0.0)
	_simulation.running = true
	_rig.space.get_node("FlightInput").set_physics_process(false)
	player.get_weapons()[0].set_trigger(true)
	await until(func() -> bool: return shots.own_clutter() > 0.0, 2.0, "a shot is counted")
	var enemies := FileAccess.get_file_as_string("res://content/enemies.json")
	var weapons: Array = JSON.parse_string(
		FileAccess.get_file_as_string("res://content/weapons.json")
	)
	var own := shots.get_children().filter(
		func(layer): return layer.material.get_shader_parameter(&"is_own")
	)
	var highest: int = own.map(func(layer): return layer.z_index).max()
	for weapon: Dictionary in weapons:
		var index := _simulation.get_shot_looks().find(weapon.look)
		if index >= 0 and '"weapon": "%s"' % weapon.id in enemies:
			assert_gt(shots.get_child(index).z_index, highest, weapon.id)
		elif index >= 0 and weapon.has("drop_weight"):
			assert_true(shots.get_child(index) in own, weapon.id)


func test_a_ship_out_of_view_is_hidden_until_the_view_reaches_it() -> void:
	_rig.start(15)
	_simulation.advance(30)
	var hulls := _simulation.get_enemies().map(
		func(enemy: Ship) -> Node: return enemy.get_node("Hull")
	)
	assert_eq(hulls.filter(_is_visible), [])
	_see_everything()
	assert_eq(hulls.filter(_is_visible), hulls)


func test_a_view_that_widens_during_a_pause_shows_the_ships_that_it_reaches() -> void:
	_rig.start(15)
	_simulation.advance(30)
	var hull: Node2D = _simulation.get_enemies()[0].get_node("Hull")
	assert_false(hull.visible)
	get_tree().paused = true
	_camera.set_process(false)
	_camera.view = Rect2().grow(100_000.0)
	get_viewport().size_changed.emit()
	await until(_is_visible.bind(hull), 1.0, "the hull shows")


func test_the_shaders_clock_stops_during_a_pause() -> void:
	var clock: WorldClock = _rig.space.get_node("Clock")
	await frames(3)
	get_tree().paused = true
	var paused_at := clock.seconds
	await frames(3)
	assert_gt(paused_at, 0.0)
	assert_eq(clock.seconds, paused_at)


func test_no_shader_of_the_world_runs_on_the_engines_clock() -> void:
	var clock := RegEx.create_from_string(r"\bTIME\b")
	for folder: String in [
		"scenes/effects/shaders", "scenes/ships/parts", "assets/scenery/shaders"
	]:
		for file: String in DirAccess.get_files_at("res://" + folder):
			if file.get_extension().begins_with("gdshader") and file != "world.gdshaderinc":
				var code := FileAccess.get_file_as_string("res://%s/%s" % [folder, file])
				assert_eq(clock.search(code), null, file)


func test_turning_flashes_off_dims_the_flash_of_every_burst() -> void:
	var flashes := _rig.space.get_node("Effects").find_children(
		"*Flash*", "CPUParticles2D", true, false
	)
	var brightest := func() -> float:
		return flashes.map(func(layer: BurstLayer) -> float: return layer.color.a).max()
	assert_gt(brightest.call(), 0.9)
	Options.set_number(&"flashes", 0.0)
	assert_lt(brightest.call(), 0.11)


func test_quality_picks_the_hull_shader_and_the_bloom_at_once() -> void:
	var body: Sprite2D = _rig.start(1).get_player().get_node("Hull/Body")
	var bloom: CanvasLayer = _rig.space.get_node("Bloom")
	Options.set_choice(&"quality", &"low")
	assert_eq([body.material.shader, bloom.visible], [HullLook.LEAN_SHADER, false])
	Options.set_choice(&"quality", &"ultra")
	assert_eq([body.material.shader, bloom.visible], [HullLook.FULL_SHADER, true])


func test_only_a_jump_rides_the_tunnel() -> void:
	var arrival: Arrival = _rig.space.get_node("Arrival")
	_rig.start(1)
	Scenario.reach_wormhole(_simulation)
	assert_false(arrival.is_riding())
	assert_true(_simulation.apply(GameCommand.jump(false)))
	assert_true(arrival.is_riding())
	await until(func() -> bool: return not arrival.is_riding(), 2.0, "the tunnel opens")


func test_nothing_hides_a_fight_that_a_save_opens_in() -> void:
	var arrival: Arrival = _rig.space.get_node("Arrival")
	_rig.start(2)
	Scenario.move_ship(_simulation, _simulation.get_layout().station)
	var store := SaveStore.new()
	store.folder = "user://arrival"
	assert_eq(store.write(1, _simulation), "")
	_rig.start(1)
	assert_eq(store.read(1, _simulation), "")
	assert_false(arrival.is_riding())
	var bursts := _rig.space.get_node("Effects").find_children("*", "Burst", true, false)
	assert_gt(bursts.size(), 0)
	assert_false(bursts.any(func(burst): return burst.visible))


func test_every_hazard_that_strikes_has_a_cue_of_its_own() -> void:
	var hazards: Array = JSON.parse_string(
		FileAccess.get_file_as_string("res://content/hazards.json")
	)
	for hazard: Dictionary in hazards:
		if hazard.has("cycle"):
			assert_true(Audio.has_cue(hazard.id), hazard.id)


## Widens the view to the whole system, and lets every ship be reviewed.
func _see_everything() -> void:
	_camera.view = Rect2().grow(100_000.0)
	_simulation.advance(Space.TICKS_A_GLANCE * 2)


func _is_visible(item: CanvasItem) -> bool:
	return item.visible


func _use_default_options() -> void:
	Session.enter_sandbox()
	Options.open(Session.settings_path)
