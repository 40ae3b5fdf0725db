extends MenuCase
## Survival from its page to its records, through the real game's keys and screens.

const OLD_RECORDS := """{"format": "thousand-suns-records", "version": 1,
"runs": [{"round": 9, "kills": 1104, "ticks": 11520, "assisted": false, "ended_at": 1798200000}]}"""


func test_a_run_is_chosen_left_continued_lost_and_recorded_and_touches_no_save() -> void:
	write_file(save_path("survival-records.json"), OLD_RECORDS)
	await open_title()
	await press("Survival")
	assert_false(part("Resume").visible)
	for button in ["Ox", "Sapper", "Start"]:
		await press(button)
	assert_eq(simulation.get_player().get_weapons()[0].kind, &"mortar")
	HiveScenario.end_rest(game)
	HiveScenario.win_round(simulation)
	await hands.tap(KEY_F5)
	await hands.tap(KEY_ESCAPE)
	assert_false(part("SaveLoad").visible)
	await press("MainMenu")
	await press("Survival")
	assert_eq([part("Resume").text, part("Kits").chosen], ["Continue round 2", &"sapper"])
	await press("Resume")
	await until(func(): return top() == "DraftScreen", 2.0, "the picks that waited")
	simulation.apply(simulation.get_talent_offer()[0].learn)
	HiveScenario.end_rest(game)

	Scenario.destroy(simulation, simulation.get_player())
	await meet("SurvivalEnding")
	assert_eq([part("Verdict").text, part("Choice").text], ["A new record!", "Ox · Sapper"])
	assert_eq([_first_record(), part("Build/Talents").get_child_count()], ["2 Ox Sapper", 1])
	await press("OldRules")
	assert_eq(_first_record(), "9 Wayfarer Gunner")
	var store := SurvivalStore.at(Session.saves.folder)
	assert_eq([store.suspended() == null, store.last_choice().ship.id], [true, &"ox"])
	await press("Again")
	assert_eq([store.suspended().round, store.suspended().choice.kit.id], [1, &"sapper"])
	assert_eq(Session.last_save(), null)


func test_a_round_won_opens_the_draft_and_then_the_shop_and_one_press_goes_on() -> void:
	await play(Launch.survival(SEED))
	while not simulation.get_talent_offer().is_empty():
		simulation.apply(simulation.get_talent_offer()[0].learn)
	HiveScenario.end_rest(game)
	HiveScenario.win_round(simulation)
	assert_eq(top(), "", "the last kill is played out")
	await until(func(): return top() == "DraftScreen", 3.0, "the draft")
	await hands.tap(KEY_1)
	assert_true(screens.is_guarded() and simulation.get_status().talent_points == 1)
	await meet("DraftScreen")
	await hands.pad_tap(JOY_BUTTON_A)
	await meet("RefitScreen")
	assert_eq(simulation.get_status().talent_points, 0)
	var size := simulation.get_hive().round_size
	assert_eq(part("CloseButton").text, "Begin round 2 · %d creatures" % size)
	assert_false(part("Speech").visible, "it tells of a wormhole")
	await hands.pad_tap(JOY_BUTTON_B)
	assert_eq([top(), simulation.get_hive().stage], ["", &"lull"])


func test_a_pad_reaches_every_kit_and_each_fits_the_smallest_window() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	Options.set_choice(&"language", &"pl")
	await open_title()
	await press("Survival")
	await press("Salamander")
	var room := part("Window").get_global_rect()
	assert_true(Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(room), str(room))
	var chosen := []
	for tile: KitTile in part("KitTiles").get_children():
		await PadWalk.to(hands, tile)
		await hands.pad_tap(JOY_BUTTON_A)
		chosen.append(part("Kits").chosen)
		assert_eq(part("Window").get_global_rect(), room, tile.name)
	assert_eq(chosen, [&"", &"reaper", &"sapper", &"falconer", &"purist"])
	assert_eq(part("Items/Title").text, tr("item.flamer"), "the ship's own weapon")


func test_damaged_records_are_reported_and_a_run_can_still_begin() -> void:
	write_file(save_path("survival-records.json"), '{"format": ')
	await open_title()
	await press("Survival")
	assert_true(part("Note").text.contains("survival-records.json"), part("Note").text)
	await press("Records")
	assert_true(part("Fault").text.contains("survival-records.json"), part("Fault").text)
	await press("Back")
	await press("Start")
	assert_true(simulation.is_survival())


func _first_record() -> String:
	return " ".join(["Round", "Ship", "Kit"].map(func(cell): return part("Run1/" + cell).text))
