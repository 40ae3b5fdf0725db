extends MenuCase
## The end of an expedition, and the ways on from it.


func test_a_loss_names_its_cause_and_only_a_press_that_was_meant_flies_again() -> void:
	await play(Launch.expedition(Session.profile.make_setup(SEED, &"ox", 0)))
	Voyage.perish(simulation)
	for _tap: int in 16:
		await hands.pad_tap(JOY_BUTTON_A)
		await ticks(12)
	assert_eq([top(), focused()], ["ExpeditionEnding", "Again"])
	assert_eq(part("Verdict").text, "Expedition lost")
	assert_true(simulation.expedition.get_run().killer.title in part("Killer").text)
	assert_eq(part("Taken/Title").text, simulation.get_damage_taken()[0].title)
	assert_eq(ExpeditionStore.read_code(part("Code").code).setup.seed, SEED)
	assert_false(part("Opened").visible or part("Hotter").visible)
	await _assert_fits()
	await meet("ExpeditionEnding")
	await hands.pad_tap(JOY_BUTTON_A)
	await arrive()
	var next := simulation.expedition.get_setup()
	assert_eq([next.ship, next.heat, simulation.expedition.get_run().ended], [&"ox", 0, false])
	assert_ne(next.seed, SEED)


func test_a_win_shows_the_build_and_what_it_opened_and_leads_to_the_next_heat() -> void:
	var first := Session.profile.make_setup(SEED, &"wayfarer", 0)
	Voyage.suspend_at(self, first, Voyage.LAST_STOP)
	await play(Launch.resumed_expedition())
	screens.clear()
	Voyage.win(simulation)
	await meet("ExpeditionEnding", 15.0)
	assert_eq(
		[part("Verdict").text, part("OpenedTitle").text], ["Expedition won!", "Heat 1 is open"]
	)
	assert_gt(game.saver.news.feats.size(), 0)
	assert_eq(part("Feats").get_child_count(), game.saver.news.feats.size())
	var learnt := simulation.get_talents().filter(func(talent): return talent.rank > 0)
	assert_eq(part("Talents").get_child_count(), learnt.size())
	await _assert_fits()
	await PadWalk.to(hands, part("Gear").get_child(0))
	var weapon := simulation.get_item(SlotAddress.of(SlotAddress.WEAPON, 0))
	assert_eq([part("Card").visible, part("Card/Title").text], [true, weapon.own_name()])
	await press("Hotter")
	var next := simulation.expedition.get_setup()
	assert_eq(next.heat, 1)
	assert_eq(next.locked_weapons, Session.profile.make_setup(SEED, &"wayfarer", 0).locked_weapons)


func test_a_lent_ship_and_heat_are_not_flown_again() -> void:
	var locked: ShipStanding = Session.profile.get_ships().filter(func(one): return not one.open)[0]
	await _die_in(ExpeditionSetup.make(SEED, locked.id, 5))
	await press("Again")
	var next := simulation.expedition.get_setup()
	assert_eq([next.ship, next.heat], [&"wayfarer", 0])


func test_a_run_is_watched_from_its_end() -> void:
	await _die_in(ExpeditionSetup.make(SEED, &"ox", 0))
	await press("Watch")
	var viewer := get_tree().current_scene as ReplayViewer
	assert_eq(viewer.simulation.get_status().ship, &"ox")


func _die_in(setup: ExpeditionSetup) -> void:
	await play(Launch.expedition(setup))
	simulation.get_player().take_damage(Scenario.OVERKILL)
	Voyage.unmark(simulation)
	await meet("ExpeditionEnding")


func _assert_fits() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	for language: StringName in [&"pl", &"en"]:
		Options.set_choice(&"language", language)
		screens.top().refresh()
		await frames(3)
		var room := part("Window").get_global_rect()
		assert_true(Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(room), str(room))
