extends MenuCase
## Hives, creatures and the autocannon, through the real game's keys, HUD and screens.


func test_a_hive_is_woken_risked_and_banked_with_the_mouse() -> void:
	await _reach_beacon()
	assert_eq((_hud("Beacon") as HudKeyHint).text, "Wake the Hive")
	await hands.tap(KEY_E)
	await meet("HiveDialog")
	await press("Risk")
	assert_true(_hud("HivePanel").visible and not _hud("SystemPanel").visible)

	HiveScenario.win_round(simulation)
	await meet("HiveDialog")
	assert_eq(part("Stake/Shards").text, "2 crystal shards")
	assert_eq(part("NextStake/Shards").text, "5 crystal shards")
	await press("Risk")
	HiveScenario.win_round(simulation)
	await meet("HiveDialog")
	await press("Bank")
	assert_eq(simulation.get_hive().stage, &"banked")
	assert_true(_hud("SystemPanel").visible and not _hud("HivePanel").visible)


func test_a_pad_can_put_the_choice_off_and_come_back_to_it() -> void:
	await _reach_beacon()
	simulation.apply(GameCommand.wake_hive())
	HiveScenario.win_round(simulation)
	await meet("HiveDialog")
	await hands.pad_tap(JOY_BUTTON_B)
	assert_eq([top(), simulation.get_hive().stage], ["", &"choosing"])
	await hands.pad_tap(JOY_BUTTON_A)
	await meet("HiveDialog")
	assert_eq(focused(), "Bank")
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	await hands.pad_tap(JOY_BUTTON_A)
	assert_eq([top(), simulation.get_hive().stage], ["", &"lull"])


func test_a_death_in_a_hive_says_that_the_stake_is_lost_and_leaves_it_dark() -> void:
	await _reach_beacon()
	simulation.apply(GameCommand.wake_hive())
	Scenario.destroy(simulation, simulation.get_player())
	await meet("DeathScreen")
	assert_true(part("StakeLost").visible)
	await press("Retry")
	assert_eq(simulation.get_hive().stage, &"lost")
	assert_false(_hud("HivePanel").visible)


func test_r_and_the_pad_reload_but_not_during_a_pause() -> void:
	await play(Launch.survival(SEED))
	HiveScenario.end_rest(game)
	var gun := _autocannon()
	for reload: Callable in [hands.tap.bind(KEY_R), hands.pad_tap.bind(JOY_BUTTON_RIGHT_STICK)]:
		await hands.click(get_window().size * 0.7)
		await until(func(): return gun.get_rounds() < 12, 1.0, "a shot")
		await hands.tap(KEY_ESCAPE)
		await reload.call()
		await hands.tap(KEY_ESCAPE)
		await ticks(8)
		assert_eq(gun.get_reload_left(), 0.0, "a reload that was asked for in the pause")
		assert_eq(_hud("Ammunition1").text, "%d/12" % gun.get_rounds())

		await reload.call()
		await ticks(2)
		await hands.tap(KEY_ESCAPE)
		var left := gun.get_reload_left()
		await ticks(70)
		assert_true(left > 0.0 and gun.get_reload_left() == left, "the reload waits")
		await hands.tap(KEY_ESCAPE)
		await until(func(): return gun.get_rounds() == 12, 1.1, "a full magazine")


func test_creatures_are_drawn_in_layers_and_make_no_node() -> void:
	await play(Launch.survival(SEED))
	HiveScenario.end_rest(game)
	simulation.running = false
	HiveScenario.skip_to_round(simulation, 4)
	game.menus.reset()
	var horde: Horde = game.find_child("Horde", true, false)
	var nodes := horde.get_child_count()
	while simulation.get_creature_count() == 0:
		simulation.advance(10)
	await frames(2)
	assert_eq(Batches.count(horde.eggs.multimesh), simulation.get_creature_count())
	simulation.advance(100)
	await frames(2)
	var alive := simulation.get_creature_count()
	var drawn := horde.layers.map(func(layer): return Batches.count(layer.multimesh))
	assert_eq(drawn.reduce(func(sum, count): return sum + count), alive)

	var deaths := []
	simulation.creatures_killed.connect(func(_at, _radius, count): deaths.append(count))
	simulation.harm_creatures(Scenario.OVERKILL)
	simulation.advance(7)
	await frames(2)
	assert_eq([deaths, Batches.count(horde.remains.multimesh)], [[alive], alive])
	assert_eq([_hud("Kills").text, horde.get_child_count()], [str(alive), nodes])
	for kind in simulation.get_creature_kinds():
		assert_true(horde.looks.has_look(kind), kind)


func _reach_beacon() -> void:
	await play(HiveScenario.launch())
	HiveScenario.reach_beacon(simulation)
	await arrive()
	await ticks(2)


func _hud(node_name: String) -> Control:
	return game.get_node("%Hud").find_child(node_name, true, false)


func _autocannon() -> Weapon:
	var children := simulation.get_player().get_children()
	return children.filter(func(child): return child is Weapon and child.slot == 0)[0]
