extends TestCase
## A Simulation runs a game for scripts, whatever they call and whenever they call it.

var game: BareGame
var simulation: Simulation


func before_each() -> void:
	game = add(BareGame.new())
	simulation = game.simulation


func test_a_game_goes_on_and_begins_again_without_its_generators() -> void:
	game.start(3)
	Scenario.reach_wormhole(simulation)
	var loot := LootGenerator.new()
	simulation.loot_generator = loot
	loot.free()
	simulation.system_generator.free()
	assert_true(simulation.apply(GameCommand.jump(false)))
	assert_eq(simulation.get_status().level, 4)
	assert_eq(simulation.start(&""), "")


func test_calls_before_start_find_nothing() -> void:
	simulation.advance(5)
	simulation.steer(Vector2.UP, Vector2.UP)
	simulation.attach(add(Ship.new()), 0)
	assert_false(simulation.is_playing())
	assert_false(simulation.can(GameCommand.dock()))
	assert_false(simulation.apply(GameCommand.sort()))
	assert_eq(simulation.get_status().level, 0)
	assert_eq(simulation.get_contacts().positions.size(), 0)
	for getter in ["player", "layout"]:
		assert_eq(simulation.call("get_" + getter), null, getter)
	assert_eq(simulation.journey.get_convoy(), null)
	for getter in ["enemies", "awake_bosses", "abilities", "pickups", "talents"]:
		assert_eq(simulation.call("get_" + getter).size(), 0, getter)


func test_a_start_announces_the_system_and_then_its_ships() -> void:
	var heard := []
	simulation.system_entered.connect(func(level): heard.append(level))
	simulation.ship_appeared.connect(func(_id, kind): heard.append(kind))
	assert_eq(simulation.start(&""), "")
	assert_eq(heard.slice(0, 2), [1, &"player"])
	assert_eq(heard.size(), 7)


func test_the_mode_follows_the_game() -> void:
	simulation.start_survival("1")
	assert_eq(simulation.get_mode(), Simulation.SURVIVAL)
	assert_false(simulation.get_mode_features().has_save_slots)
	simulation.start(&"")
	assert_eq(simulation.get_mode(), Simulation.CAMPAIGN)
	assert_true(simulation.get_mode_features().has_save_slots)


func test_a_bad_seed_or_difficulty_is_explained() -> void:
	assert_true("teapot" in simulation.start(&"teapot"))
	for text in ["-1", "18446744073709551616", "1.5"]:
		game.generator.seed = text
		assert_true(text in simulation.start(&""), text)
	assert_false(simulation.is_playing())


func test_steering_moves_the_player() -> void:
	simulation.start(&"")
	simulation.steer(Vector2.RIGHT, Vector2.DOWN)
	simulation.advance(30)
	assert_gt(simulation.get_player().get_velocity().x, 300.0)
	assert_near(simulation.get_player().rotation, PI / 2.0, 0.01)


func test_unusable_arguments_change_nothing() -> void:
	simulation.start(&"")
	simulation.steer(Vector2(NAN, INF), Vector2(INF, NAN))
	simulation.advance(-3)
	simulation.attach(add(Ship.new()), 9999)
	for command in [GameCommand.activate(-1), GameCommand.choose(99), GameCommand.assist(NAN)]:
		assert_false(simulation.apply(command))
	assert_eq(simulation.get_item(SlotAddress.of(SlotAddress.CARGO, -1)), null)
	simulation.advance(1)
	assert_eq(simulation.get_player().position, simulation.get_layout().start)


func test_a_refusal_is_announced() -> void:
	var reasons := []
	simulation.start(&"")
	simulation.refused.connect(func(reason): reasons.append(reason))
	assert_false(simulation.apply(GameCommand.dock()))
	assert_eq(reasons, [tr("refusal.too_far")])


func test_every_handler_may_read_and_steer() -> void:
	var heard := {}
	game.generator.level = 100
	for sender: Object in [
		simulation, simulation.fight, simulation.journey, simulation.inventory, simulation.shop
	]:
		for description in ClassDB.class_get_signal_list(sender.get_class(), true):
			var handler := _call_back.bind(heard, description.name)
			var count: int = description.args.size()
			sender.connect(description.name, handler.unbind(count) if count > 0 else handler)
	simulation.start(&"")
	simulation.advance(5)
	simulation.apply(GameCommand.dock())
	Scenario.clear_system(simulation)
	for name_of_signal in ["shot_fired", "refused", "ship_destroyed", "system_cleared", "stepped"]:
		assert_true(heard.has(name_of_signal), name_of_signal)
	assert_true(simulation.is_playing())


func test_a_signal_about_a_ship_carries_its_id() -> void:
	var ids := []
	var heard := []
	simulation.ship_appeared.connect(func(id, _kind): ids.append(id))
	simulation.fight.shot_fired.connect(func(id, ..._rest): heard.append(["fired", id]))
	simulation.fight.ship_hit.connect(func(id, ..._rest): heard.append(["hit", id]))
	simulation.fight.ship_destroyed.connect(func(id, ..._rest): heard.append(["destroyed", id]))
	simulation.start(&"")
	game.weapon(0).set_trigger(true)
	simulation.advance(1)
	Scenario.destroy(simulation, simulation.get_enemies()[1])
	for moment in [["fired", ids[0]], ["hit", ids[2]], ["destroyed", ids[2]]]:
		assert_true(moment in heard, str(moment, heard))


func test_a_feature_that_outlives_its_simulation_finds_nothing() -> void:
	var lone := Simulation.new()
	var inventory := lone.inventory
	lone.start(&"")
	assert_gt(inventory.get_stat_sheet().size(), 0)
	lone.free()
	assert_eq(inventory.get_stat_sheet().size(), 0)


func test_a_kill_may_set_off_the_next() -> void:
	simulation.start(&"")
	var enemies := simulation.get_enemies()
	for index in enemies.size() - 1:
		enemies[index].destroyed.connect(enemies[index + 1].take_damage.bind(Scenario.OVERKILL))
		enemies[index].destroyed.connect(enemies[index].take_damage.bind(1.0))
	enemies[0].take_damage(Scenario.OVERKILL)
	simulation.advance(6)
	assert_eq(simulation.get_status().kills, 5)


func test_a_death_handler_may_retry() -> void:
	simulation.start(&"")
	simulation.fight.player_died.connect(
		func(_culprit, _advice): simulation.apply(GameCommand.retry())
	)
	Scenario.destroy(simulation, simulation.get_player())
	assert_eq(simulation.get_status().deaths, 1)
	assert_eq(simulation.get_player().get_hull(), 100.0)
	assert_eq(simulation.get_enemies().size(), 5)


func test_a_handler_may_step_or_start_anew() -> void:
	simulation.start(&"")
	simulation.stepped.connect(simulation.advance.bind(59), CONNECT_ONE_SHOT)
	simulation.advance(1)
	assert_near(simulation.get_status().seconds, 1.0)
	simulation.get_player().shield_broken.connect(simulation.start.bind(&""))
	simulation.get_player().take_damage(60.0)
	assert_eq(simulation.get_status().seconds, 0.0)
	assert_eq(simulation.get_player().get_hull(), 100.0)


func _call_back(heard: Dictionary, name_of_signal: String) -> void:
	heard[name_of_signal] = simulation.get_status().level
	simulation.shop.get_respec_price()
	simulation.steer(Vector2.ZERO, Vector2.RIGHT)
	game.generator.generate_level(1)
	if simulation.get_player() != null:
		game.weapon(0).set_trigger(simulation.get_player().get_energy() > game.weapon(0).get_rate())
