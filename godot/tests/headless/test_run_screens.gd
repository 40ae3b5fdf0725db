extends MenuCase
## The codex, the statistics, and the way back from a death.

const RETRY_SECONDS := 2.0


func test_the_codex_names_what_was_met_and_hides_the_rest() -> void:
	await open_game()
	var kind: StringName = simulation.get_layout().enemies[0].kind
	Scenario.destroy(simulation, simulation.get_enemies()[0])
	game.saver.save(1)
	game.begin(Launch.from_slot(1))
	await arrive()
	await press("Codex")
	var known := kind.to_pascal_case()
	assert_eq(part(known + "/Title").text, tr("enemy." + kind))
	assert_eq(part(known + "/Note").text, tr("enemy.%s.role" % kind))
	assert_eq(part(known + "/Kills").text, "Destroyed: 1")
	assert_eq(part("Carrier/Title").text, "Not met yet")
	assert_false(part("Carrier/Text").visible)
	assert_eq(part("Carrier/Subject").modulate.v, 0.0, "a silhouette")
	await press("Weapons")
	assert_eq(part("Weapons/Count").text, "2/16")
	assert_false(part("Plasma/Text").text.is_empty())
	assert_true(("Found: %d of " % simulation.get_discovery_count()) in part("Found").text)


func test_a_pad_reaches_every_chapter_and_card_and_each_fits_in_both_languages() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	await open_game(1000)
	Scenario.dock(simulation)
	screens.clear()
	await hands.pad_tap(JOY_BUTTON_START)
	part("Codex").grab_focus()
	for language in [&"pl", &"en"]:
		Options.set_choice(&"language", language)
		await hands.pad_tap(JOY_BUTTON_A)
		for chapter in simulation.get_codex_chapters():
			await frames(2)
			assert_eq(focused(), chapter.id.capitalize())
			assert_eq(part("Cards").get_child_count(), chapter.total)
			_assert_fits()
			await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
			assert_true(part("Cards").get_child(0).has_focus())
			await hands.pad_tap(JOY_BUTTON_RIGHT_SHOULDER)
		await hands.pad_tap(JOY_BUTTON_B)
		assert_eq(focused(), "Codex")


func test_the_statistics_count_the_run_in_the_languages_format() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	await open_game(100)
	simulation.get_player().take_damage(7.0)
	Scenario.clear_system(simulation)
	Options.set_choice(&"language", &"pl")
	await hands.tap(KEY_ESCAPE)
	await frames(2)
	_assert_fits()
	await press("Statistics")
	var rows := ["Kills", "Normal", "Elite", "Boss", "Cleared", "Furthest"]
	assert_eq(rows.map(func(row): return part(row).value), ["23", "16", "6", "1", "1", "100"])
	assert_eq(part("Taken/Total").text, "7")
	assert_eq(part("Dealt/Total").text, Numbers.compact(simulation.get_statistics().damage_dealt))
	assert_true(tr("number.suffixes").get_slice(",", 1) in part("Dealt/Total").text)
	_assert_fits()


func test_survival_has_the_statistics_too_with_its_damage_by_source() -> void:
	await play(Launch.survival(SEED))
	simulation.autopilot = true
	simulation.advance(900)
	simulation.autopilot = false
	game.menus.pause()
	await press("Statistics")
	var most: DamageShare = simulation.get_damage_dealt()[0]
	assert_eq(part("Dealt/Title").text, most.title)
	assert_eq(part("Dealt/Share").text, "%d%%" % roundi(most.share * 100.0))
	assert_false(part("Furthest").visible)


func test_the_pause_menu_reaches_the_controls_page() -> void:
	await open_game()
	await hands.tap(KEY_ESCAPE)
	await press("Controls")
	assert_eq(top(), "OptionsScreen")
	assert_eq(String(screens.top().tabs.get_current_tab_control().name), "Controls")


func test_a_death_shows_its_cause_and_the_run() -> void:
	await open_game(15)
	Scenario.move_ship(simulation, simulation.get_contacts().positions[0])
	simulation.advance(3600)
	await meet("DeathScreen")
	assert_true(simulation.get_culprit_page().title in part("Culprit").text)
	assert_eq(part("Advice").text, simulation.get_culprit_page().text)
	assert_true(part("Picture").is_visible_in_tree())
	assert_eq(part("Summary/Deaths").text, "1")
	await press("Statistics")
	assert_eq(part("Deaths").value, "1")
	await hands.tap(KEY_ESCAPE)
	assert_eq(top(), "DeathScreen")


func test_every_device_can_retry_within_two_seconds_of_the_explosion() -> void:
	await play(Launch.new_game(SEED))
	var presses := {
		"mouse": func(): await hands.click(part("Retry")),
		"keyboard": hands.tap.bind(KEY_ENTER),
		"pad": hands.pad_tap.bind(JOY_BUTTON_A),
	}
	for device in presses:
		Scenario.destroy(simulation, simulation.get_player())
		var exploded := Engine.get_physics_frames()
		await meet("DeathScreen")
		await presses[device].call()
		assert_false(simulation.get_status().destroyed or get_tree().paused, device)
		var ticks_taken := Engine.get_physics_frames() - exploded
		assert_lt(float(ticks_taken) / Engine.physics_ticks_per_second, RETRY_SECONDS, device)
		await arrive()


func _assert_fits() -> void:
	var window := part("Window").get_global_rect()
	assert_true(Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(window), top() + str(window))
