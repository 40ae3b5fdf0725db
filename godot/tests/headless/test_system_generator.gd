extends TestCase
## A SystemGenerator lays out systems with no game round it.

const LARGEST_SEED := "18446744073709551615"

var generator: SystemGenerator


func before_each() -> void:
	generator = add(SystemGenerator.new())


func test_equal_seeds_give_equal_layouts() -> void:
	var other: SystemGenerator = add(SystemGenerator.new())
	other.level = 100
	for text in ["0", "7", LARGEST_SEED]:
		generator.seed = text
		other.seed = text
		assert_eq(_outline(generator.generate_level(100)), _outline(other.generate()))


func test_the_last_digit_of_a_large_seed_matters() -> void:
	generator.seed = LARGEST_SEED
	var first := _outline(generator.generate())
	generator.seed = "18446744073709551614"
	assert_ne(_outline(generator.generate()), first)


func test_ranks_follow_the_level() -> void:
	var expected := {1: [5, 0, 0], 100: [16, 6, 1], 1000: [12, 22, 6]}
	for level in expected:
		var counts := [0, 0, 0]
		for enemy in generator.generate_level(level).enemies:
			counts[enemy.rank] += 1
		assert_eq(counts, expected[level])


func test_the_first_system_has_a_home_and_a_safe_start() -> void:
	var layout := generator.generate()
	assert_eq(layout.region.id, &"azure_reach")
	assert_true(layout.planets[0].native)
	for enemy in layout.enemies:
		assert_gt(enemy.position.distance_to(layout.start), 900.0)
		assert_lt(enemy.position.length(), layout.radius)


func test_a_level_out_of_range_becomes_the_nearest() -> void:
	assert_eq(generator.generate_level(-7).level, 1)
	assert_eq(generator.generate_level(1 << 62).enemies.size(), 40)


func test_a_simulation_plays_the_same_layout() -> void:
	var game: BareGame = add(BareGame.new())
	game.generator.seed = LARGEST_SEED
	game.start(30)
	assert_eq(game.simulation.get_status().seed, LARGEST_SEED)
	assert_eq(_outline(game.simulation.get_layout()), _outline(game.generator.generate()))


func test_the_routes_of_a_level_differ_and_the_first_is_the_default() -> void:
	var routes := generator.generate_routes(101)
	assert_gt(routes.size(), 1)
	assert_eq(_outline(generator.generate_level(101)), _outline(routes[0]))
	assert_eq(_outline(generator.generate_level(101, 1)), _outline(routes[1]))
	assert_ne(routes[0].goal.id, routes[1].goal.id)
	assert_eq([routes[0].route.id, routes[0].faction.id], [&"charted", &"kindled"])
	for route: int in [-1, routes.size(), 256]:
		assert_eq(generator.generate_level(101, route), null)


func test_it_previews_the_same_routes_alone_and_in_a_game() -> void:
	var game: BareGame = add(BareGame.new())
	game.start(110)
	assert_eq(game.generator.preview_routes(false).size(), 0, "the wormhole is shut")
	Scenario.reach_wormhole(game.simulation)
	generator.seed = game.generator.seed
	generator.level = 110
	for by_convoy: bool in [false, true]:
		var previews := game.generator.preview_routes(by_convoy).map(_outline)
		assert_gt(previews.size(), 1)
		assert_eq(previews, generator.preview_routes(by_convoy).map(_outline))


func _outline(layout: SystemLayout) -> Array:
	var enemies := layout.enemies.map(func(enemy): return [enemy.kind, enemy.rank, enemy.position])
	return [layout.start, layout.haven, layout.wormhole, layout.rocks, enemies]
