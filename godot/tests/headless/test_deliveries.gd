extends TestCase
## A shotgun, a lightning gun and a drone bay are data, and a game draws them.

var _rig: SpaceRig
var _simulation: Simulation


func before_each() -> void:
	_rig = add(SpaceRig.new())
	_simulation = _rig.simulation
	_rig.space.find_children("*", "FlightInput")[0].process_mode = PROCESS_MODE_DISABLED


func test_a_shotgun_draws_all_its_pellets() -> void:
	Armoury.duel(_simulation, "shotgun")
	await ticks(5)
	var layer: MultiMeshInstance2D = _rig.space.get_node("Shots/Plasma")
	_simulation.pads_batches = false
	await frames(2)
	assert_eq(layer.multimesh.visible_instance_count, 5)


func test_a_lightning_gun_strikes_and_is_drawn() -> void:
	Armoury.duel(_simulation, "coil")
	var enemy := _simulation.get_enemies()[0]
	await until(func(): return enemy.get_shield() < enemy.get_max_shield(), 10.0, "a strike")
	var arcs := _rig.space.find_children("*", "LightningArc", true, false)
	assert_true(arcs.any(func(arc: Node2D) -> bool: return arc.visible))


func test_drones_are_allied_ships_that_show_their_beams() -> void:
	Armoury.duel(_simulation, "bay")
	await until(func(): return _allies().size() == 3, 5.0, "three drones")
	assert_eq(_simulation.get_enemies().size(), 1)
	var drone: Ship = _allies()[0]
	assert_eq(drone.scene_file_path, "res://scenes/ships/drone.tscn")
	assert_true(drone.get_node("Hull/Body").material.get_shader_parameter("allied"))
	await until(func(): return get_tree().has_group("shining_beams"), 10.0, "a drone's beam")
	assert_false(get_tree().has_group("shining_enemy_beams"))
	var enemy := _simulation.get_enemies()[0]
	await until(func(): return enemy.get_hull() < enemy.get_max_hull(), 5.0, "its damage")


func test_a_drone_is_neither_the_player_nor_a_kill() -> void:
	Armoury.duel(_simulation, "bay")
	await until(func(): return not _allies().is_empty(), 5.0, "a drone")
	var heard := []
	_simulation.fight.ship_hit.connect(func(...hit): heard.append(hit[-1]))
	_simulation.fight.ship_destroyed.connect(func(..._rest): heard.append("kill"))
	_simulation.fight.ally_lost.connect(func(..._rest): heard.append("lost"))
	Scenario.destroy(_simulation, _allies()[0])
	assert_eq(heard, [false, "lost"])
	assert_eq((_rig.space.get_node("DamageNumbers") as DamageNumbers).showing().size(), 0)


func test_an_enemys_drones_are_enemies_that_bar_no_clear() -> void:
	Armoury.duel(_simulation, "shotgun", "enemy_bay")
	_simulation.get_player().get_node("LeftWeapon").set_trigger(false)
	await until(func(): return _simulation.get_enemies().size() > 1, 10.0, "a hostile drone")
	await ticks(30)
	var drone := _simulation.get_enemies()[1]
	assert_eq([drone.kind, drone.is_hostile(), drone.get_title()], [&"repair_drone", true, ""])
	assert_true(drone.get_node("Hull").is_visible_in_tree())
	assert_eq(_simulation.get_status().enemies_left, 1)
	assert_eq(_simulation.get_contacts().positions.size(), _simulation.get_enemies().size())


func test_what_an_enemy_afflicts_shows_on_the_player() -> void:
	Armoury.duel(_simulation, "shotgun", "hex")
	var player := _simulation.get_player()
	await until(player.is_stunned, 10.0, "a hit")
	await ticks(2)
	for status: String in ["burning", "chilled", "stunned"]:
		assert_true(player.get_node("Hull/Body").material.get_shader_parameter(status), status)


func _allies() -> Array:
	return _rig.space.get_node("Fleet").get_children().filter(
		func(ship: Ship) -> bool: return not (ship.is_hostile() or ship.is_player())
	)
