extends TestCase
## A LootGenerator rolls and describes items with no game round it.

const LARGEST_SEED := "18446744073709551615"

var loot: LootGenerator


func before_each() -> void:
	loot = add(LootGenerator.new())


func test_equal_seeds_roll_equal_items() -> void:
	for text in ["0", "7", LARGEST_SEED]:
		assert_eq(_rolls(loot, text), _rolls(add(LootGenerator.new()), text))


func test_setting_the_seed_starts_over() -> void:
	assert_eq(_rolls(loot, "7"), _rolls(loot, "7"))


func test_the_last_digit_of_a_large_seed_matters() -> void:
	assert_ne(_rolls(loot, LARGEST_SEED), _rolls(loot, "18446744073709551614"))


func test_a_hit_stays_within_the_range_of_its_level() -> void:
	var ranges := {1: [6.0, 9.0], 50: [120.0, 180.0], 1000: [2500.0, 3500.0]}
	for level in ranges:
		loot.level = level
		var hits := range(100).map(func(_roll): return loot.roll_kind(&"laser", Ship.NORMAL).main)
		assert_gt(hits.min(), ranges[level][0] - 0.01)
		assert_lt(hits.max(), ranges[level][1] + 0.01)
		assert_near(loot.plain(&"laser").main, (ranges[level][0] + ranges[level][1]) / 2.0)


func test_a_boss_drops_nothing_common() -> void:
	var rarities := range(200).map(func(_roll): return loot.roll(Ship.BOSS).rarity)
	assert_eq([rarities.min(), rarities.max()], [ItemView.RARE, ItemView.LEGENDARY])


func test_the_catalogue_names_every_kind() -> void:
	var weapons := loot.catalogue().filter(func(item): return item.category == &"weapon")
	var kinds := weapons.map(func(item): return item.kind)
	assert_eq(kinds, [&"plasma", &"laser", &"missile", &"gatling", &"autocannon"])
	for item in loot.catalogue():
		assert_false(item.title().begins_with("item."), item.kind)


func test_unusable_arguments_give_null_or_the_nearest_value() -> void:
	assert_eq(loot.plain(&"teapot"), null)
	assert_eq(loot.roll_kind(&"", Ship.NORMAL), null)
	loot.level = -4
	assert_eq([loot.roll(-1).level, loot.roll(99).level], [1, 1])
	loot.level = 1 << 62
	assert_near(loot.plain(&"laser").main, 3000.0)
	assert_lt(loot.roll_kind(&"laser", Ship.BOSS).main, 3500.01)


func _rolls(generator: LootGenerator, text: String) -> Array:
	generator.seed = text
	var items := range(20).map(func(_roll): return generator.roll(Ship.ELITE))
	return items.map(func(item): return [item.kind, item.rarity, item.main])
