extends TestCase
## Follows docs/designers/designing.md: each block goes to the file that the page names above it.

const Blocks := preload("res://tests/support/manual_blocks.gd")

var _copy := ContentCopy.new()
var _rig: SpaceRig
var _scenes: Array[Resource] = []
var _translations: Array[Translation] = []


func before_each() -> void:
	for block in Blocks.of("designers/designing.md"):
		assert_ne(block.file, "", "every block names its file")
		match block.language:
			"json":
				_add_entry(block.file.get_file(), block.key, block.text)
			"ini":
				_add_scene(block.file, block.text)
			"po":
				_add_translation(block.file.get_slice(".", 1), block.text)
	WeaponFeels.forget()
	_rig = add(SpaceRig.new())
	_rig.simulation.running = false
	_rig.simulation.content_dir = _copy.path
	_rig.generator.content_dir = _copy.path


func after_each() -> void:
	TranslationServer.set_locale("en")
	for translation in _translations:
		TranslationServer.remove_translation(translation)
	for scene in _scenes:
		scene.resource_path = ""
	WeaponFeels.forget()


func test_the_content_is_valid_and_has_every_name_in_both_languages() -> void:
	var glossary := Glossary.new()
	var shipped := glossary.translation_keys()
	glossary.content_dir = _copy.path
	assert_eq(glossary.content_faults(), "")
	var added := Array(glossary.translation_keys()).filter(func(key): return key not in shipped)
	assert_eq(added.size(), 8)
	for locale in ["en", "pl"]:
		var own := _translations.filter(func(translation): return translation.locale == locale)
		for key in added:
			assert_true(own.any(func(one): return not one.get_message(key).is_empty()), key)


func test_the_weapon_drops_and_fires_its_own_shot() -> void:
	var loot: LootGenerator = add(LootGenerator.new())
	loot.content_dir = _copy.path
	var drops := range(200).map(func(_roll): return loot.roll(Ship.NORMAL))
	var howitzers := drops.filter(func(item): return item.kind == &"howitzer")
	if assert_false(howitzers.is_empty(), "it drops"):
		assert_eq(howitzers[0].title(), "Howitzer")
		assert_eq(howitzers[0].description(), "Its shells burst for 60% damage within 150.")

	var simulation := _rig.simulation
	assert_eq(Trials.weapon_range(simulation, &"howitzer", 1, false, true), "")
	var hurt := {}
	for dummy in simulation.get_enemies():
		dummy.damaged.connect(func(_shield, hull, _at): hurt[dummy] = hull)
	simulation.steer(Vector2.ZERO, Vector2.RIGHT * 400)
	simulation.get_player().get_node("LeftWeapon").set_trigger(true)
	simulation.advance(20)
	await frames(2)
	var shots: Shots = _rig.space.find_children("*", "Shots")[0]
	var layers := shots.get_children().filter(func(one): return not one.is_queued_for_deletion())
	var layer: MultiMeshInstance2D = layers[simulation.get_shot_looks().find("howitzer")]
	assert_eq(layer.scene_file_path.get_file(), "shell.tscn")
	assert_near(layer.material.get_shader_parameter(&"halo_color").h, Color(0.3, 1, 0.5).h)
	assert_eq(Batches.count(layer.multimesh), 1, "one shell is drawn")
	simulation.advance(40)
	assert_eq(hurt.size(), 3, "the blast reaches every dummy")
	assert_near(hurt.values().max(), 37.5)


func test_the_enemy_spawns_with_its_own_scene_and_name() -> void:
	var ship := _first_of_kind(_rig.start(500), &"skirmisher")
	if assert_ne(ship, null):
		assert_eq(ship.modulate, Color(1, 0.8, 0.6))
		TranslationServer.set_locale("pl")
		assert_eq(ship.get_title(), "Harcownik")


func test_the_boss_holds_its_level_and_changes_phase() -> void:
	var simulation := _rig.start(120)
	var boss := _first_of_kind(simulation, &"dowager")
	if not assert_ne(boss, null):
		return
	assert_eq(boss.modulate, Color(1, 0.7, 0.9))
	boss.take_damage(boss.get_shield() + boss.get_hull() * 0.4)
	simulation.advance(2)
	assert_eq(boss.get_phase(), 0)
	simulation.advance(ceili(boss.get_interlude() * 60.0) + 1)
	boss.take_damage(boss.get_shield() + boss.get_max_hull() * 0.2)
	simulation.advance(2)
	assert_eq(boss.get_phase(), 1)


func _first_of_kind(simulation: Simulation, kind: StringName) -> Ship:
	var ships := simulation.get_enemies().filter(func(ship): return ship.kind == kind)
	return null if ships.is_empty() else ships[0]


## At the end of the file's table, or of the list under [param key].
func _add_entry(file: String, key: String, entry: String) -> void:
	var text := _copy.read(file)
	var end := text.rfind("]") if key.is_empty() else text.find("]", text.find('"%s"' % key))
	_copy.write(file, text.insert(end, "," + entry))


## The scene answers to its path in the project without being written there.
func _add_scene(file: String, text: String) -> void:
	_copy.write(file.get_file(), text)
	_scenes.append(load(_copy.path.path_join(file.get_file())))
	_scenes[-1].take_over_path("res://" + file)


func _add_translation(locale: String, text: String) -> void:
	var file := "%d.po" % _translations.size()
	_copy.write(file, 'msgid ""\nmsgstr "Language: %s\\n"\n\n%s' % [locale, text])
	_translations.append(load(_copy.path.path_join(file)))
	TranslationServer.add_translation(_translations[-1])
