extends MenuCase
## The workbench scenes, and what F6 does with a designed node.

const WORKBENCH := "res://scenes/workbench/%s.tscn"

var _copy := ContentCopy.new()


func test_the_range_measures_what_it_predicts_and_follows_an_edit() -> void:
	var bench: WeaponRange = await _open("weapon_range", "Weapon")
	var staged: Simulation = bench.get_node("%Simulation")
	staged.advance(600)
	assert_near(bench.predicted, 46.0, 0.01)
	assert_near(bench.on_target.reading(), 46.0, 1.0)
	assert_near(bench.on_all.reading(), 92.0, 2.0, "two dummies take half each")

	_copy.replace("weapons.json", '"rate": 0.8', '"rate": 1.6')
	await until(func(): return bench.predicted > 90.0, 1.0, "the edit")
	staged.advance(600)
	assert_near(bench.get_node("%Measured").text.to_float(), 92.0, 2.0)


func test_the_range_stops_and_names_a_fault_in_the_content() -> void:
	var bench: WeaponRange = await _open("weapon_range", "Weapon")
	_copy.replace("weapons.json", '"rate": 0.8', '"rate": 0')
	await until(func(): return not bench.get_node("%Simulation").running, 1.0, "the stop")
	assert_true("above 0" in bench.get_node("%Card").get_node("%Warnings").text)


func test_flown_by_hand_the_range_fires_only_when_told() -> void:
	var bench: WeaponRange = await _open("weapon_range", "Weapon")
	await hands.click(bench.get_node("%ByHand"))
	var shots := []
	bench.get_node("%Simulation").fight.shot_fired.connect(
		func(_id, look, _at, _way, _foe): shots.append(look)
	)
	await ticks(90)
	assert_eq(shots.size(), 0)
	await hands.click(Vector2(900, 360))
	await until(func(): return shots.size() == 1, 1.0, "a shot")


func test_the_lab_rolls_again_for_another_rank() -> void:
	var bench := await _open("loot_lab", "LootGenerator")
	var card: PreviewCard = bench.get_node("%Card")
	assert_gt(card.preview.charts[1].counts[0], 4500, "half have one addon")
	bench.get_node("%Controls").get_node("%Rank").item_selected.emit(Ship.BOSS)
	assert_eq(card.preview.charts[1].counts[0], 0)
	assert_eq(card.get_node("%Charts").get_child(1).chart, card.preview.charts[1])


func test_the_system_preview_plays_the_system_on_its_map() -> void:
	var bench := await _open("system_preview", "SystemGenerator")
	var controls := bench.get_node("%Controls")
	controls.get_node("%Seed").text_changed.emit("x")
	assert_true(bench.get_node("%Play").disabled)
	await hands.click(controls.get_node("%NewSeed"))
	controls.get_node("%LevelSlider").value = 30
	var mapped: SystemLayout = bench.get_node("%Card").preview.layout
	await hands.click(bench.get_node("%Play"))
	await until(func(): return game != null)
	assert_eq([simulation.get_layout().level, simulation.get_layout().start], [30, mapped.start])


func test_a_ship_scene_run_alone_starts_a_duel() -> void:
	var ship: Ship = load("res://scenes/ships/sniper.tscn").instantiate()
	ship.rank = Ship.ELITE
	ship.level = 40
	var hull := ship.preview().figure(&"hull") * ship.preview().figure(&"campaign_health")
	await _run_alone(ship)
	var enemies := simulation.get_enemies()
	assert_eq(enemies.map(func(one): return one.kind), [&"sniper"])
	assert_near(enemies[0].get_max_hull(), hull, 0.1)
	assert_eq(Session.last_save(), null)


func test_a_duel_begins_in_the_chosen_phase_with_the_chosen_ship_and_no_lesson() -> void:
	var boss: Ship = load("res://scenes/ships/warden.tscn").instantiate()
	boss.duel_phase = 3
	boss.duel_ship = "needle"
	boss.duel_build = "fire"
	await _run_alone(boss)
	assert_eq([simulation.get_enemies()[0].get_phase(), simulation.get_ship_look()], [2, &"needle"])


func test_an_entry_run_alone_is_flown_in_a_duel() -> void:
	var entry := ContentEntry.new()
	entry.table = &"ships"
	entry.kind = &"ox"
	await _run_alone(entry)
	assert_eq([simulation.get_enemies()[0].kind, simulation.get_ship_look()], [&"warden", &"ox"])


func test_a_system_generator_run_alone_plays_its_system() -> void:
	var generator := SystemGenerator.new()
	generator.seed = "12"
	generator.level = 3
	var start := generator.generate().start
	await _run_alone(generator)
	assert_eq(simulation.get_layout().start, start)


func test_a_weapon_and_a_loot_generator_run_alone_open_their_benches() -> void:
	var weapon := Weapon.new()
	weapon.kind = &"laser"
	weapon.level = 7
	await _run_alone(weapon)
	assert_eq(get_tree().current_scene.get_node("%Card").preview.title, "laser, level 7")
	await _run_alone(LootGenerator.new())
	assert_eq(get_tree().current_scene.name, "LootLab")


func test_in_a_game_a_node_has_no_content_properties() -> void:
	var weapon: Weapon = add(Weapon.new())
	weapon.kind = &"plasma"
	weapon.content_dir = _copy.path
	var before := _copy.read("weapons.json")
	weapon.set("weapons/plasma/rate", 9.0)
	assert_eq(_copy.read("weapons.json"), before)
	assert_false(weapon.get_property_list().any(func(one): return "weapons/" in one.name))


func _open(title_of_scene: String, subject: String) -> Node:
	var bench: Node = load(WORKBENCH % title_of_scene).instantiate()
	bench.get_node(subject).content_dir = _copy.path
	get_tree().change_scene_to_node(bench)
	await frames(3)
	return bench


func _run_alone(root: Node) -> void:
	get_tree().change_scene_to_node(root)
	await frames(5)
	assert_false(is_instance_valid(root), "the scene was replaced")
