extends HudCase
## The HUD follows the game and the options, and fits the smallest window.


func test_the_gauges_follow_the_ship() -> void:
	await start(1)
	var vitals: HudVitals = part("Vitals")
	assert_eq([vitals.shield.number.text, vitals.hull.number.text], ["50", "100"])
	assert_false(part("Vignette").visible)
	simulation.get_player().take_damage(130.0)
	await catch_up()
	assert_eq([vitals.shield.number.text, vitals.hull.number.text], ["0", "20"])
	assert_eq([vitals.shield.alarmed, vitals.hull.alarmed], [true, true])
	assert_near(vitals.hull.bar.value, 1.0, 0.001, "the lost chunk lingers")
	await frames(100)
	assert_eq(vitals.hull.bar.value, 0.0, "and then goes")
	assert_near(vitals.hull.bar.get_node("Fill").value, 0.2)
	assert_true(part("ShipArcs/ShieldDown").visible)
	assert_true(part("Vignette").visible)


func test_an_energy_lock_shows_on_the_gauge_and_the_weapons() -> void:
	await start(1)
	game.weapon(0).set_trigger(true)
	game.weapon(1).set_trigger(true)
	for tick in 600:
		if not simulation.get_player().is_energy_locked():
			simulation.advance(1)
	await catch_up()
	var energy: HudGauge = part("Vitals").energy
	assert_true(energy.alarmed and part("ShipArcs/Locked").visible)
	assert_near(energy.get_node("%Mark").position.x, energy.bar.size.x * 0.25, 1.0)
	assert_true(part("SlotBar").weapons[0].get_node("%Starved").visible)


func test_a_used_ability_counts_down() -> void:
	await start(100)
	var index := simulation.get_abilities().find_custom(func(ability): return ability.active)
	assert_true(simulation.apply(GameCommand.activate(index)))
	simulation.advance(60)
	await catch_up()
	var cooldown := simulation.get_abilities()[index].cooldown
	var slot: HudSlot = part("SlotBar").modules[index]
	assert_eq(slot.get_node("%Seconds").text, str(ceili(cooldown - 1.0)))
	assert_near(slot.get_node("%Sweep").value, (cooldown - 1.0) / cooldown, 0.01)
	assert_false(slot.get_node("%Ready").visible)
	simulation.advance(ceili(cooldown * 60.0))
	await catch_up()
	assert_true(slot.get_node("%Ready").visible)
	assert_true(part("ShipArcs/Ability").visible)
	assert_eq(part("ShipArcs/Ability").texture, slot.icon.texture)


func test_the_objective_follows_the_game_and_the_language() -> void:
	await start(1)
	assert_eq(part("SystemPanel/Enemies").text, "5")
	TranslationServer.set_locale("pl")
	await catch_up()
	assert_eq([part("SystemPanel/Title").text, part("Banner/Title").text], ["Układ 1", "Układ 1"])
	Scenario.clear_system(simulation)
	await catch_up()
	assert_eq(part("SystemPanel/Objective").text, "Zadokuj przy planecie Tubylców")
	assert_eq(part("Banner/Title").text, "Układ oczyszczony")


func test_nothing_clips_or_overlaps_at_the_busiest() -> void:
	await start(1000)
	wake_enemies()
	TranslationServer.set_locale("pl")
	for kind in [&"shield_overcharger", &"emergency_barrier", &"targeting_matrix", &"missile"]:
		simulation.inventory.item_scrapped.emit(kind, tr("item." + kind), ItemView.EPIC, 12_500)
	await catch_up()
	assert_true(part("BossBars").visible)
	for language in ["en", "pl"]:
		TranslationServer.set_locale(language)
		hud.set_process(false)
		for path in ["PilotPanel/Cargo", "PilotPanel/Items", "PilotPanel/Talents"]:
			part(path).show()
		part("Prompts/Interact").show()
		part("Lesson/Text").text = tr("lesson.jump.text")
		for path in ["Lesson", "ActStrip", "Radio", "StoryNews", "DiscoveryNote"]:
			part(path).show()
		part("Prompts").toast(tr("refusal.wormhole_shut"))
		await frames(4)
		assert_panels_apart(language)


func test_the_feed_names_a_legendary_item_and_says_what_was_scrapped() -> void:
	await start(1)
	simulation.inventory.item_collected.emit(&"laser", "Fang of the Widow", ItemView.LEGENDARY)
	simulation.inventory.item_scrapped.emit(&"laser", "Laser", ItemView.COMMON, 12)
	var rows := hud.find_children("*", "LootFeedRow", true, false)
	var texts := rows.map(func(row): return row.get_node("%Title").text)
	assert_eq(texts, ["Fang of the Widow", "Laser\nScrap: +12 credits"])


func test_modifiers_are_named_and_fit() -> void:
	await start(901)
	for language in ["en", "pl"]:
		TranslationServer.set_locale(language)
		await frames(4)
		var modifiers := simulation.get_layout().modifiers
		assert_gt(modifiers.size(), 0)
		for modifier in modifiers:
			assert_true(modifier.title in part("SystemPanel/Modifiers").text.replace("\u00a0", " "))
			assert_true(modifier.title in part("Banner/Details").get_parsed_text())
		assert_panels_apart(language)


func test_it_takes_no_mouse_input() -> void:
	await start(1000)
	simulation.inventory.item_collected.emit(&"laser", "", ItemView.RARE)
	for control in hud.find_children("*", "Control", true, false):
		if not control is ScrollBar:
			assert_eq(control.mouse_filter, Control.MOUSE_FILTER_IGNORE, control.name)


func test_key_caps_follow_the_device() -> void:
	await start(1)
	var glyph: TextureRect = part("SlotBar").weapons[0].get_node("%KeyCap/Glyph")
	assert_eq(glyph.texture, Icons.glyph(&"mouse_left"))
	await hands.pad_tap(JOY_BUTTON_DPAD_LEFT)
	assert_true(glyph.visible and glyph.texture != Icons.glyph(&"mouse_left"))


func test_with_flashes_off_a_hit_does_not_flash_and_an_alarm_holds_still() -> void:
	await start(1)
	Options.set_number(&"flashes", 0.0)
	simulation.get_player().take_damage(60.0)
	await frames(2)
	assert_false(part("Vignette").visible)
	simulation.get_player().take_damage(70.0)
	for _look in 3:
		await catch_up()
		assert_near(part("Vignette").modulate.a, 0.45)
	Options.set_number(&"flashes", 1.0)
	simulation.get_player().take_damage(1.0)
	await frames(2)
	assert_gt(part("Vignette").modulate.a, 0.46)


func test_high_contrast_makes_the_glass_and_the_markers_opaque() -> void:
	await start(1)
	for high_contrast in [false, true]:
		Options.set_flag(&"high_contrast", high_contrast)
		await frames(2)
		assert_eq(part("PilotPanel/Talents").self_modulate.a == 1.0, high_contrast)
		assert_eq(part("EdgeMarkers").shown()[-1].modulate.a == 1.0, high_contrast)


func test_a_shattered_rock_leaves_the_minimap() -> void:
	await start(1000)
	var shattered := []
	simulation.fight.rock_shattered.connect(func(at, _radius): shattered.append(at))
	simulation.apply(GameCommand.assist(0.0))
	wake_enemies()
	for _second in 60:
		if shattered.is_empty():
			simulation.advance(60)
	await catch_up()
	var charted: Array = part("Minimap/Chart").layout.rocks
	assert_gt(shattered.size(), 0)
	assert_eq(charted.filter(func(rock): return rock.z == 0.0).size(), shattered.size())


func test_a_first_meeting_is_noted_once_and_a_loaded_game_has_no_news() -> void:
	await start(1)
	var note: DiscoveryNote = part("DiscoveryNote")
	assert_false(note.visible)
	Scenario.destroy(simulation, simulation.get_enemies()[0])
	await catch_up()
	var met := simulation.get_codex_pages(&"enemies").filter(func(page): return page.met)
	assert_true(note.visible and part("DiscoveryNote/Subject").text.begins_with(met[0].title))
	await until(func(): return not note.visible, 5.0, "the note's end")
	Scenario.set_credits(simulation, 1)
	await catch_up()
	assert_false(note.visible)
