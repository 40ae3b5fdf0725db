extends MenuCase
## The screens of a game in progress: when they open, and that they pause it.


func test_each_pause_entry_works() -> void:
	await open_game()
	await hands.tap(KEY_ESCAPE)
	assert_true(get_tree().paused)
	assert_eq(part("Seed").text, "7")
	for entry in [["SaveLoad", "SaveScreen"], ["Options", "OptionsScreen"]]:
		await press(entry[0])
		assert_eq(top(), entry[1])
		await hands.tap(KEY_ESCAPE)
		assert_eq(top(), "PauseMenu")
	await press("Resume")
	assert_false(get_tree().paused)
	await hands.tap(KEY_ESCAPE)
	await press("MainMenu")
	assert_ne(title, null)
	assert_false(get_tree().paused)


func test_the_game_stays_paused_until_the_last_screen_closes() -> void:
	await open_game()
	simulation.running = true
	await hands.tap(KEY_I)
	var seconds := simulation.get_status().seconds
	assert_false(game.get_node("%Hud").visible)
	game.menus.pause()
	await hands.tap(KEY_ESCAPE)
	await ticks(5)
	assert_eq(top(), "RefitScreen")
	assert_eq(simulation.get_status().seconds, seconds)
	Scenario.pick_talents(simulation, 1)
	await hands.tap(KEY_T)
	assert_eq(screens.top().current_tab, RefitScreen.TALENTS)
	await hands.tap(KEY_TAB)
	await hands.tap(KEY_TAB)
	assert_false(get_tree().paused)
	assert_true(game.get_node("%Hud").visible)


func test_losing_the_focus_pauses_a_player_but_not_the_autopilot() -> void:
	await open_game()
	simulation.autopilot = true
	game.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await frames()
	assert_eq(top(), "")
	simulation.autopilot = false
	game.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await frames()
	assert_eq(top(), "PauseMenu")


func test_docking_opens_the_shop_and_closing_it_undocks() -> void:
	await open_game()
	Scenario.reach_station(simulation)
	await hands.tap(KEY_E)
	assert_true(simulation.get_status().docked)
	game.saver.save(1)
	game.begin(Launch.from_slot(1))
	assert_eq(top(), "RefitScreen", "a game saved at a planet")
	await hands.tap(KEY_ESCAPE)
	assert_false(simulation.get_status().docked)
	assert_true(saved(SaveStore.AUTOSAVE).status.wormhole_open)


func test_a_held_trigger_does_not_click_retry() -> void:
	await open_game()
	await hands.mouse_down()
	await _die()
	await hands.move_to(part("Retry"))
	await ticks(30)
	await hands.mouse_up()
	assert_eq(focused(), "Retry")
	await meet("DeathScreen")
	await press("Retry")
	assert_false(simulation.get_status().destroyed)
	assert_false(get_tree().paused)


func test_three_deaths_bring_relief_and_the_offer_of_a_retreat() -> void:
	await open_game()
	await reach_wormhole()
	simulation.apply(GameCommand.jump(false))
	for _death in 2:
		await _die()
		assert_false(part("Retreat").visible)
		await meet("DeathScreen")
		await hands.tap(KEY_ENTER)
	await _die()
	assert_eq(part("Retreat").text, "Retreat to system 1")
	assert_true(part("Relief").visible and "45% less damage" in part("Relief").text)
	await meet("DeathScreen")
	await press("Retreat")
	assert_eq(simulation.get_status().level, 1)


func test_a_boss_offers_its_prize_after_the_explosion() -> void:
	await open_game(15)
	Scenario.clear_system(simulation)
	assert_eq(top(), "")
	await until(func(): return top() == "PrizeScreen", 3.0, "the prize")


func test_the_thousandth_system_ends_the_campaign() -> void:
	await open_game(1000)
	Scenario.clear_system(simulation)
	await meet("EndingScreen", game.menus.dawn_seconds + 1.0)
	assert_eq(part("Cleared").text, "1")
	assert_true(saved(SaveStore.AUTOSAVE).status.finished)
	await hands.tap(KEY_ENTER)
	assert_eq(top(), "PrizeScreen")


func _die() -> void:
	Scenario.destroy(simulation, simulation.get_player())
	assert_eq(top(), "", "during the explosion")
	await until(func(): return top() == "DeathScreen", 1.5, "the death screen")
