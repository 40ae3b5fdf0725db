extends MenuCase
## Several campaigns side by side, going back in one, and what outlasts a killed process.


func test_a_new_game_asks_nothing_and_leaves_the_other_campaign() -> void:
	await open_game(201)
	await hands.tap(KEY_F5)
	await open_title()
	await press("NewGame")
	await press("Start")
	await meet("DialogueScreen")
	await press("Skip")
	assert_eq([simulation.get_status().level, top()], [1, ""])
	await hands.tap(KEY_F9)
	assert_eq(simulation.get_status().level, 1, "the quick save is another campaign's")
	await hands.tap(KEY_F5)
	assert_eq(_listing(), ["quick 1", "auto 1", "quick 201", "auto 201"])


func test_loading_another_campaign_saves_this_one_and_lists_both() -> void:
	await open_game(3)
	game.saver.save(1)
	await open_game(201)
	simulation.advance(60)
	var seconds := simulation.get_status().seconds
	await _open_saves()
	assert_eq(part("Campaign0").text, "Campaign 2 · Pilot · seed 7 · in play")
	assert_eq(part("Campaign1").text, "Campaign 1 · Pilot · seed 7")
	await press("Slot1")
	assert_false(part("Overwrite").visible)
	await press("Load")
	assert_eq([simulation.get_status().level, top()], [3, "PauseMenu"])
	assert_eq(Session.last_save().status.seconds, seconds)
	for _time in 5:
		game.saver.autosave()
	assert_eq(_listing(), ["auto 3", "auto 201", "slot 3"])


func test_going_back_keeps_the_furthest_autosave_and_it_loads() -> void:
	await open_game()
	game.saver.save(1)
	await reach_wormhole()
	simulation.apply(GameCommand.jump(false))
	await play(Launch.from_slot(1))
	game.saver.autosave()
	assert_eq(_listing(), ["auto 1", "slot 1", "furthest 2"])
	await open_title()
	await press("SaveLoad")
	await press("Slot%d" % Session.saves.slots()[-1])
	assert_eq(part("Details/Name").text, "Furthest autosave")
	await press("Load")
	assert_eq(simulation.get_status().level, 2)


func test_continue_opens_what_was_played_last_whatever_the_clock_says() -> void:
	await open_game()
	await hands.tap(KEY_F5)
	var text := FileAccess.get_file_as_string(save_path("quick.json"))
	var date := RegEx.create_from_string(r'"saved_at": \d+')
	write_file(save_path("quick.json"), date.sub(text, '"saved_at": 4000000000'))
	await reach_wormhole()
	simulation.apply(GameCommand.jump(false))
	await open_title()
	assert_eq(part("ContinueNote").text, "System 2")


func test_a_campaign_is_deleted_whole_after_a_question_but_not_while_it_is_played() -> void:
	await open_game(5)
	game.saver.save(1)
	await open_game(9)
	await _open_saves()
	assert_false(part("DeleteCampaign").visible)
	await press("Slot0")
	await press("DeleteCampaign")
	assert_true(part("Text").text.ends_with("2 saves are deleted with their backups."))
	await press("Confirm")
	assert_eq(_listing(), ["auto 9"])


func test_survival_is_on_the_disk_after_each_round_and_at_a_pause() -> void:
	var store := SurvivalStore.at(Session.saves.folder)
	await play(Launch.survival())
	HiveScenario.end_rest(game)
	HiveScenario.win_round(simulation)
	assert_eq(store.suspended().round, 2)
	HiveScenario.end_rest(game)
	simulation.advance(120)
	await hands.tap(KEY_ESCAPE)
	await frames()
	assert_near(store.suspended().seconds, simulation.get_hive().seconds)


func test_a_run_of_a_newer_game_outlasts_a_new_run() -> void:
	var newer := '{"format": "thousand-suns-save", "version": 99}'
	write_file(save_path("survival-run.json"), newer)
	await open_title()
	await press("Survival")
	assert_true("newer version" in part("Note").text)
	await press("Start")
	assert_eq(SurvivalStore.at(Session.saves.folder).suspended().round, 1)
	assert_eq(FileAccess.get_file_as_string(save_path("survival-run.kept-1.json")), newer)


func _open_saves() -> void:
	await hands.tap(KEY_ESCAPE)
	await press("SaveLoad")


func _listing() -> Array:
	var word := func(slot): return "%s %d" % [saved(slot).kind, saved(slot).status.level]
	return Array(Session.saves.slots()).map(word)
