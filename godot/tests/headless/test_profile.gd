extends MenuCase
## The profile: its screen, what games give it, and the option that opens everything.

const RELEASED_SAVE := "../rust/game/tests/fixtures/save-format-6.json"


func test_a_new_profile_has_locks_until_the_option_opens_everything() -> void:
	var is_open := func(ship: ShipStanding) -> bool: return ship.open
	var profile := Session.profile
	assert_eq(profile.get_ships().filter(is_open).size(), 3)
	assert_eq(profile.make_setup(SEED, &"ox", 0).locked_families.size(), 7)
	assert_eq(profile.get_ships()[1].feat.unlocks.id, profile.get_ships()[1].id)
	Options.set_flag(&"all_unlocked", true)
	assert_true(profile.get_ships().all(is_open))
	assert_eq(profile.get_ships()[0].most_heat, 20)
	var setup := profile.make_setup(SEED, &"shade", 20)
	assert_true(setup.locked_families.is_empty() and setup.locked_weapons.is_empty())
	assert_false(FileAccess.file_exists(Veteran.path()), "reading writes nothing")
	for feat in profile.get_feats():
		var picture := "res://assets/icons/%s/%s.png" % [feat.icon_folder, feat.icon]
		if feat.icon_folder == &"ships":
			picture = "res://scenes/ships/%s.tscn" % feat.icon
		assert_true(ResourceLoader.exists(picture), picture)


func test_a_feat_is_announced_once_in_flight_and_the_autopilot_earns_none() -> void:
	await play(Launch.expedition(Session.profile.make_setup(SEED, &"ox", 0)))
	var note: FeatNote = get_tree().get_first_node_in_group(FeatNote.GROUP)
	simulation.running = false
	simulation.autopilot = true
	Scenario.set_credits(simulation, 100_000)
	await ticks(40)
	assert_false(note.visible or _has(&"nest_egg"))
	simulation.autopilot = false
	game.menus.pause()
	await frames(2)
	assert_true(_has(&"nest_egg") and not note.visible, "it waits behind a menu")
	screens.clear()
	await until(note.is_visible_in_tree, 1.0, "the note")
	assert_eq(note.get_node(^"%Unlocks").text, "New family: Salvage")
	assert_false("salvage" in Session.profile.make_setup(SEED, &"ox", 0).locked_families)
	assert_true(Session.profile.note(simulation).is_empty())


func test_the_title_takes_in_a_released_save_and_a_new_game_shows_its_codex() -> void:
	var released := ProjectSettings.globalize_path("res://").path_join(RELEASED_SAVE)
	var text := FileAccess.get_file_as_string(released)
	var kills := RegEx.create_from_string(r'("order":\d+,"kills":)0')
	write_file(save_path("slot-1.json"), kills.sub(text, "${1}3", true))
	await open_title()
	await until(func(): return FileAccess.file_exists(Veteran.path()), 1.0, "the profile")
	var pages := Session.profile.get_codex(null).get_pages(&"enemies")
	var known: CodexPage = pages.filter(func(page): return page.kills > 0)[0]
	await open_game()
	game.menus.pause()
	await press("Codex")
	assert_eq(part(known.id.to_pascal_case() + "/Kills").text, "Destroyed: %d" % known.kills)


func test_a_pad_reaches_every_page_and_each_fits_the_least_window_in_polish() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	Options.set_choice(&"language", &"pl")
	Veteran.install()
	await open_title()
	await press("Profile")
	assert_true(part("Homecoming/Earned").visible and not part("NestEgg/Earned").visible)
	for chapter: Control in part("Feats/Chapters").get_children():
		await frames()
		assert_true(chapter.has_focus(), chapter.name)
		_assert_fits()
		await hands.pad_tap(JOY_BUTTON_DPAD_DOWN)
	await hands.pad_tap(JOY_BUTTON_RIGHT_SHOULDER)
	assert_eq(focused(), "Run1")
	assert_true(part("Again").disabled and part("Copy").disabled, "its pack's ship is missing")
	assert_eq(part("Aegis/Best").text, tr("Heat %d") % 1)
	assert_eq(part("Run4/Marks").text, tr("Assisted"))
	await hands.pad_tap(JOY_BUTTON_DPAD_DOWN)
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	assert_eq(focused(), "Again")
	assert_true(part("Copy") in PadWalk.routes_from(part("Again")))
	await hands.pad_tap(JOY_BUTTON_DPAD_LEFT)
	assert_eq(focused(), "Run2")
	_assert_fits()
	await PadWalk.to(hands, part("Dailies"))
	await hands.pad_tap(JOY_BUTTON_A)
	assert_eq(part("List/Rows").get_child_count(), 1)
	await hands.pad_tap(JOY_BUTTON_RIGHT_SHOULDER)
	assert_eq(focused(), "Enemies")
	assert_eq(part("Strafer/Kills").text, tr("Destroyed: %s") % "40")
	_assert_fits()
	await hands.pad_tap(JOY_BUTTON_B)
	assert_eq(focused(), "Profile")


func test_a_run_is_played_again_with_its_locks_and_its_end_can_be_watched() -> void:
	Veteran.install()
	await _open_history()
	await press("Run3")
	assert_true(part("Watch").disabled)
	await press("Again")
	var setup := simulation.expedition.get_setup()
	assert_eq([setup.seed, setup.ship, setup.heat], ["3703701", &"aegis", 1])
	assert_eq(setup.locked_weapons, PackedStringArray(["rail", "tether"]))
	await ticks(5)
	await _open_history()
	await press("Run3")
	await press("Again")
	assert_true(screens.top() is Prompt, "it asks before it ends the suspended run")
	await hands.tap(KEY_ESCAPE)
	ExpeditionStore.at(Session.saves.folder).abandon()
	await hands.tap(KEY_ESCAPE)
	await press("Profile")
	assert_eq(part("Details/Outcome").text, "Abandoned in sector 1")
	assert_eq(part("Code").text, ExpeditionStore.code_of(setup))
	assert_false(part("Watch").disabled)


func test_a_damaged_profile_is_told_of_and_left_as_it_is() -> void:
	write_file(Veteran.path(), "{")
	await open_title()
	await press("Profile")
	assert_true(screens.top() is Prompt and "profile.json" in Session.profile.fault)
	await hands.tap(KEY_ESCAPE)
	assert_true(part("Found").text.begins_with("Earned: 0 of"))
	assert_eq(FileAccess.get_file_as_string(Veteran.path()), "{")


func _open_history() -> void:
	await open_title()
	await press("Profile")
	await hands.tap(KEY_PAGEDOWN)


func _has(id: StringName) -> bool:
	return Session.profile.get_feats().any(func(feat): return feat.id == id and feat.earned)


func _assert_fits() -> void:
	var window := part("Window").get_global_rect()
	assert_true(Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(window), str(window))
