extends TestCase
## A Ship works alone in a bare scene, and by commands inside a Simulation.

var ship: Ship
var loot: LootGenerator


func before_each() -> void:
	ship = add(Ship.new())
	loot = add(LootGenerator.new())


func test_a_bare_ship_starts_full() -> void:
	assert_eq([ship.get_hull(), ship.get_shield(), ship.get_energy()], [100.0, 50.0, 100.0])
	assert_true(ship.is_player())


func test_a_module_raises_the_capacity_but_not_the_charge() -> void:
	var shield := loot.plain(&"shield")
	assert_true(ship.equip(shield, _module(0)))
	assert_near(ship.get_max_shield(), 50.0 + shield.main)
	assert_eq(ship.get_shield(), 50.0)
	ship.refill()
	assert_near(ship.get_shield(), 50.0 + shield.main)


func test_an_item_is_refused_where_it_does_not_fit() -> void:
	assert_false(ship.equip(loot.plain(&"plasma"), _module(0)))
	for address in [_module(-1), _module(5), SlotAddress.of(99, 0), null]:
		assert_false(ship.equip(loot.plain(&"shield"), address))
	assert_false(ship.equip(null, _module(0)))
	assert_eq(ship.get_max_shield(), 50.0)


func test_damage_beyond_the_shield_reaches_the_hull() -> void:
	var heard := []
	var carrier: Node2D = add(Node2D.new())
	carrier.position = Vector2(30, 40)
	ship.reparent(carrier, false)
	ship.damaged.connect(func(shield, hull, at): heard.append([shield, hull, at]))
	ship.shield_broken.connect(func(): heard.append("broken"))
	ship.take_damage(70.0)
	assert_eq(heard, [[50.0, 20.0, Vector2(30, 40)], "broken"])
	assert_eq([ship.get_shield(), ship.get_hull()], [0.0, 80.0])


func test_the_shield_recharges_after_its_delay() -> void:
	ship.take_damage(70.0)
	ship.advance(2.9)
	assert_eq(ship.get_shield(), 0.0)
	ship.advance(2.1)
	assert_near(ship.get_shield(), 15.0, 0.3)
	assert_eq(ship.get_hull(), 80.0)


func test_it_recharges_by_itself_in_the_tree() -> void:
	ship.take_damage(50.0)
	await ticks(240)
	assert_near(ship.get_shield(), 7.5, 0.4)


func test_it_is_destroyed_once_and_stays_a_wreck() -> void:
	var deaths := []
	ship.destroyed.connect(func(): deaths.append(true))
	ship.take_damage(Scenario.OVERKILL)
	ship.take_damage(Scenario.OVERKILL)
	ship.advance(10.0)
	assert_eq(deaths.size(), 1)
	assert_eq([ship.get_hull(), ship.get_shield()], [0.0, 0.0])


func test_an_enemy_grows_with_rank_and_level() -> void:
	ship.kind = &"strafer"
	var normal := ship.get_max_hull() + ship.get_max_shield()
	ship.rank = Ship.ELITE
	assert_near(ship.get_max_hull() + ship.get_max_shield(), normal * 2.5, 0.01)
	ship.level = 50
	assert_gt(ship.get_max_hull(), normal * 20.0)
	assert_false(ship.equip(loot.plain(&"shield"), _module(0)))


func test_unusable_numbers_change_nothing() -> void:
	for number in [-5.0, NAN, INF, -INF]:
		ship.take_damage(number)
		ship.advance(number)
	ship.level = -3
	ship.rank = 99
	assert_eq([ship.get_hull(), ship.get_shield()], [100.0, 50.0])


func test_an_unknown_kind_has_no_numbers() -> void:
	assert_eq(ship.get_hull(), 100.0)
	Engine.print_error_messages = false
	ship.kind = &"teapot"
	ship.take_damage(5.0)
	ship.advance(1.0)
	assert_eq(ship.get_max_hull(), 0.0)
	Engine.print_error_messages = true


func test_an_unknown_kind_of_ship_or_weapon_is_logged_once_with_the_nearest() -> void:
	var home := DirAccess.create_temp("unknown-kinds")
	var arguments := ["--headless", "--quit-after", "30", "res://tests/support/unknown_kinds.tscn"]
	var run := await SecondGame.run(self, home.get_current_dir(), arguments)
	assert_eq(run.output.count("ERROR:"), 3, run.output)
	for error: String in [
		"no enemy `teapot`.\n",
		"no enemy `strafr`. The nearest known kind is `strafer`.",
		"no weapon `plasam`. The nearest known kind is `plasma`."
	]:
		assert_true(error in run.output.replace("\r", ""), error)


func test_nodes_share_their_content_until_a_file_changes() -> void:
	var copy := ContentCopy.new()
	var ships: Array[Ship] = []
	for index in 3:
		if index == 2:
			ships[0].preview()
			copy.replace("enemies.json", '"radius": 22,', '"radius": 23,')
		ships.append(add(Ship.new()))
		ships[index].content_dir = copy.path
		ships[index].kind = &"strafer"
		assert_eq(ships[index].get_radius(), 23.0 if index == 2 else 22.0)
	assert_eq(ships[0].get_skirmish(), ships[1].get_skirmish(), "which takes the very same content")
	assert_true(ships[0].refresh_content())
	assert_eq(ships[0].get_radius(), 23.0)
	assert_eq(ships[0].get_skirmish(), ships[2].get_skirmish())


func test_handlers_may_call_back_into_the_ship() -> void:
	var readings := []
	ship.shield_broken.connect(ship.take_damage.bind(Scenario.OVERKILL))
	ship.destroyed.connect(ship.refill)
	ship.damaged.connect(func(_shield, _hull, _at): readings.append(ship.get_hull()))
	ship.updated.connect(func(): ship.equip(loot.plain(&"hull"), _module(1)), CONNECT_ONE_SHOT)
	ship.take_damage(60.0)
	assert_eq(readings, [90.0, 0.0])
	assert_eq(ship.get_hull(), 100.0)
	assert_gt(ship.get_max_hull(), 100.0)


func test_in_a_simulation_its_calls_become_commands() -> void:
	var simulation := _started().simulation
	var player := simulation.get_player()
	assert_true(player.equip(simulation.get_item(_module(0)), _module(3)))
	assert_eq(simulation.get_item(_module(3)).kind, &"generator")
	simulation.get_enemies()[0].take_damage(Scenario.OVERKILL)
	simulation.advance(1)
	assert_eq(simulation.get_status().enemies_left, 4)


func test_in_a_simulation_it_takes_no_item_from_outside() -> void:
	var simulation := _started().simulation
	for item in [loot.plain(&"laser"), loot.roll_kind(&"laser", Ship.BOSS)]:
		assert_false(simulation.get_player().equip(item, SlotAddress.of(SlotAddress.CARGO, 0)))
	assert_eq(simulation.get_item(SlotAddress.of(SlotAddress.CARGO, 0)), null)


func test_in_a_simulation_the_game_decides_its_kind() -> void:
	var player := _started().simulation.get_player()
	player.kind = &"strafer"
	assert_true(player.is_player())


func test_a_departed_ship_cannot_harm_its_successor() -> void:
	var simulation := _started().simulation
	var departed := simulation.get_player()
	simulation.start(&"")
	departed.take_damage(20.0)
	assert_eq(simulation.get_player().get_shield(), 50.0)


func test_it_outlives_its_simulation() -> void:
	var game := _started()
	var player := game.simulation.get_player()
	var gun := game.weapon(0)
	game.simulation.free()
	player.take_damage(20.0)
	gun.set_trigger(true)
	assert_false(player.equip(loot.plain(&"shield"), _module(1)))
	assert_eq(player.get_shield(), 50.0)


func _module(index: int) -> SlotAddress:
	return SlotAddress.of(SlotAddress.MODULE, index)


func _started() -> BareGame:
	var game: BareGame = add(BareGame.new())
	game.start()
	return game
