extends TestCase
## A LootGenerator rolls and describes items alone, and decides the loot of a game that names it.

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
	assert_eq(kinds.slice(0, 5), [&"plasma", &"laser", &"missile", &"gatling", &"autocannon"])
	assert_eq(kinds.size(), 16)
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


func test_what_is_set_before_a_game_decides_its_drops_and_shop() -> void:
	loot.only_kind = &"laser"
	loot.rank = Ship.BOSS
	loot.level = 50
	loot.drop_rate = 100.0
	var simulation := _game().start(5)
	var enemies := simulation.get_enemies().size()
	var drops := _drops(simulation)
	assert_eq(drops.size(), enemies)
	assert_true(drops.all(func(drop): return drop[0] == &"laser" and drop[1] >= ItemView.RARE))
	var ware := _first_ware(simulation)
	assert_eq([ware.kind, ware.level], [&"laser", 50])


func test_a_change_during_a_game_holds_from_then_on() -> void:
	var simulation := _game().start(5)
	assert_eq(loot.level, 5)
	loot.only_kind = &"shield"
	loot.drop_rate = 100.0
	loot.level = 8
	for level in [9, 10]:
		var drops := _drops(simulation)
		assert_gt(drops.size(), 0)
		assert_true(drops.all(func(drop): return drop[0] == &"shield"))
		Scenario.reach_wormhole(simulation)
		assert_true(simulation.apply(GameCommand.jump(false)))
		assert_eq([loot.level, _first_ware(simulation).level], [level, level])


func test_its_seed_changes_a_games_loot_and_its_own_rolls_do_not() -> void:
	loot.drop_rate = 100.0
	var game := _game()
	var usual := _drops(game.start(5))
	game.start(5)
	loot.roll(Ship.BOSS)
	assert_eq(_drops(game.simulation), usual)
	loot.seed = "7"
	assert_ne(_drops(game.start(5)), usual)


func test_a_game_does_not_begin_with_an_unknown_kind() -> void:
	loot.only_kind = &"teapot"
	assert_true("teapot" in _game().simulation.start(&""))


func test_a_weapons_grants_are_described_in_both_languages() -> void:
	var copy := ContentCopy.new()
	var grants := """"grants": {"reactions": [{"on": "hit", "chance": 0.1, "if": {"within": 300},
	"effect": {"afflict": {"name": "burning", "seconds": 2, "burn": 0.5}}}]},"""
	copy.replace("weapons.json", '"id": "plasma",', '"id": "plasma", ' + grants)
	loot.content_dir = copy.path
	var expected := {
		"en": "up close, set it on fire for 2 s, so it takes a further 50% of the hit's damage.",
		"pl": "podpalasz go na 2 s, przez co otrzymuje dodatkowe 50% obrażeń trafienia.",
	}
	var before := TranslationServer.get_locale()
	for locale in expected:
		TranslationServer.set_locale(locale)
		assert_true(loot.plain(&"plasma").description().ends_with(expected[locale]), locale)
	TranslationServer.set_locale(before)


func test_a_weapon_with_no_sentence_of_its_own_shows_no_key() -> void:
	var copy := ContentCopy.new()
	copy.write("weapons.json", Armoury.WEAPONS + copy.read("weapons.json").trim_prefix("["))
	loot.content_dir = copy.path
	assert_eq(loot.plain(&"shotgun").description(), "")


func _game() -> BareGame:
	var game: BareGame = add(BareGame.new())
	game.simulation.loot_generator = loot
	return game


## The kind and rarity of each item that the enemies now in the system leave.
func _drops(simulation: Simulation) -> Array:
	for enemy in simulation.get_enemies():
		Scenario.destroy(simulation, enemy)
	var items := Array(simulation.get_pickups()).filter(func(pickup): return pickup.kind == &"item")
	return items.map(func(pickup): return [pickup.item_kind, pickup.rarity])


func _first_ware(simulation: Simulation) -> ItemView:
	return simulation.get_item(SlotAddress.of(SlotAddress.SHOP, 0))


func _rolls(generator: LootGenerator, text: String) -> Array:
	generator.seed = text
	var items := range(20).map(func(_roll): return generator.roll(Ship.ELITE))
	return items.map(func(item): return [item.kind, item.rarity, item.main])
