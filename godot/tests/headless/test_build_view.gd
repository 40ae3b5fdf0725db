extends MenuCase
## The build's page of the refit screen.


func test_every_part_of_a_late_build_is_reached_by_the_pad_and_explains_itself() -> void:
	await _open(300)
	var learnt := simulation.get_talents().filter(func(talent): return talent.rank > 0)
	var perks := simulation.get_build().perks
	assert_gt(learnt.size(), 10)
	assert_gt(perks.size(), 0)
	await hands.pad_tap(JOY_BUTTON_Y)
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	var opener := simulation.get_build().families[0].talents[0]
	assert_eq(part("Detail/Names/Title").text, opener.title)
	var reached := PadWalk.routes_from(part("Talents/Rule"))
	var explained := {}
	for tile: BuildTile in _tiles():
		assert_true(tile in reached)
		tile.grab_focus()
		explained[part("Detail/Names/Title").text] = part("Detail").get_node("%Text").text
	for talent: TalentView in learnt:
		assert_eq(explained.get(talent.title), talent.total_text, talent.id)
	var ship := simulation.get_build().ship
	for entry: Entry in perks + [ship.rule, ship.manoeuvre]:
		assert_eq(explained.get(entry.title), entry.text, entry.id)


func test_no_explanation_stretches_the_window() -> void:
	await _open(300)
	var room := part("Window").size
	assert_true(
		Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(part("Window").get_global_rect())
	)
	for language in [&"en", &"pl"]:
		Options.set_choice(&"language", language)
		for talent in simulation.get_talents():
			part("Detail").show_talent(talent)
			await frames()
			assert_eq(part("Window").size, room, "%s in %s" % [talent.id, language])


func test_the_mouse_explains_what_it_is_over() -> void:
	await _open(10)
	await hands.move_to(part("Talents/Manoeuvre"))
	assert_eq(part("Detail/Names/Title").text, simulation.get_build().ship.manoeuvre.title)


func test_the_build_and_the_draft_lead_to_each_other() -> void:
	await open_game()
	await hands.tap(KEY_T)
	await meet("DraftScreen")
	await press("Build")
	assert_eq(screens.top().current_tab, RefitScreen.TALENTS)
	var rows := _tiles().size()
	await press("DraftButton")
	await until(func(): return not screens.top().is_dealing(), 1.0, "the cards")
	var talent := simulation.get_talent_offer()[0]
	await hands.tap(KEY_1)
	assert_eq(top(), "RefitScreen")
	assert_false(part("DraftButton").visible)
	assert_gt(_tiles().size(), rows)
	_tiles()[rows].grab_focus()
	assert_eq(part("Detail/Names/Title").text, talent.title)


func _open(level: int) -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	await open_game(level)
	Scenario.set_cargo(simulation, 1)
	simulation.move_item(
		SlotAddress.of(SlotAddress.CARGO, 0), SlotAddress.of(SlotAddress.WEAPON, 0)
	)
	await arrive()
	await hands.tap(KEY_T)
	await frames(3)


func _tiles() -> Array:
	var all := screens.top().find_children("*", "BuildTile", true, false)
	return all.filter(func(tile): return tile.is_visible_in_tree())
