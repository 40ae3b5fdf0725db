extends MenuCase
## The choice of route at the wormhole, with each device.

## The next system has three routes, and a convoy is on sale.
const CROSSROADS := 40
## The next system is a landmark, and no convoy is on sale.
const BEFORE_GUARDIAN := 14
const LEVELS_TO_FIT: Array[int] = [1, 29, 83, 290, 640, 905, 999, 1000]


func test_a_card_shows_its_route_and_one_click_takes_it() -> void:
	await _open_routes(CROSSROADS)
	var routes := simulation.system_generator.preview_routes(false)
	assert_eq(_cards().size(), routes.size())
	var card := _cards()[1]
	assert_eq(card.get_node("%Title").text, routes[1].route.title)
	assert_true(routes[1].goal.title in _words(card, "Goal"))
	assert_true(routes[1].faction.title in _words(card, "Factions"))
	assert_eq(_words(card, "Risk"), routes[1].risk)
	await hands.click(card.button)
	await arrive()
	_assert_arrived(routes[1])
	assert_eq(saved(SaveStore.AUTOSAVE).status.level, CROSSROADS + 1)


func test_a_number_takes_its_card_and_interact_the_one_in_focus() -> void:
	for key: Key in [KEY_2, KEY_E]:
		await _open_routes(CROSSROADS)
		var route := simulation.get_destination(false, int(key == KEY_2))
		await hands.tap(key)
		await arrive()
		_assert_arrived(route)


func test_a_pad_turns_to_the_convoy_and_takes_its_second_route() -> void:
	await open_game(110)
	await reach_wormhole()
	var convoy := simulation.journey.get_convoy()
	Scenario.set_credits(simulation, convoy.price + 5)
	await arrive()
	var route := simulation.get_destination(true, 1)
	await hands.pad_tap(JOY_BUTTON_A)
	await hands.pad_tap(JOY_BUTTON_RIGHT_SHOULDER)
	assert_true(Numbers.compact(convoy.price) in _words(screens.top(), "Terms"))
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	await hands.pad_tap(JOY_BUTTON_A)
	await arrive()
	assert_eq(route.level, convoy.destination)
	_assert_arrived(route)
	assert_eq(simulation.get_status().credits, 5)


func test_a_convoy_that_is_too_dear_can_be_seen_but_not_taken() -> void:
	await _open_routes(CROSSROADS, 0)
	await press("Convoy")
	assert_eq(_cards()[0].layout.level, simulation.journey.get_convoy().destination)
	assert_true(simulation.refusal(GameCommand.jump(true)) in _words(screens.top(), "Terms"))
	await hands.tap(KEY_1)
	await press("Routes/Go")
	assert_eq([top(), simulation.get_status().level], ["JumpDialog", CROSSROADS])


func test_with_no_choice_only_loot_is_asked_about() -> void:
	await _open_routes(BEFORE_GUARDIAN)
	assert_eq(_cards().size(), 1)
	assert_true(part("Warning").visible)
	assert_eq(part("WarningText").text.to_int(), simulation.get_status().loose_items)
	await hands.tap(KEY_ESCAPE)
	await _sweep_up_loot()
	await hands.tap(KEY_E)
	assert_eq(top(), "")
	await arrive()
	assert_eq([simulation.get_status().level, get_tree().paused], [BEFORE_GUARDIAN + 1, false])


func test_flying_in_jumps_where_there_is_nothing_to_ask() -> void:
	await open_game(BEFORE_GUARDIAN)
	await reach_wormhole()
	await _sweep_up_loot()
	Scenario.move_ship(simulation, simulation.get_layout().wormhole)
	simulation.advance(1)
	await arrive()
	assert_eq([top(), simulation.get_status().level], ["", BEFORE_GUARDIAN + 1])


func test_flying_into_the_wormhole_asks_once() -> void:
	await open_game()
	await reach_wormhole()
	Scenario.move_ship(simulation, simulation.get_layout().wormhole)
	simulation.advance(1)
	assert_eq(top(), "JumpDialog")
	await meet("JumpDialog")
	await hands.tap(KEY_ESCAPE)
	simulation.advance(5)
	assert_eq(top(), "")


func test_only_what_the_codex_has_not_met_is_new() -> void:
	await _open_routes(1)
	assert_eq(_cards()[0].layout.goal.id, simulation.get_layout().goal.id)
	assert_false("New!" in _words(_cards()[0], "Goal") + _words(_cards()[0], "Factions"))
	await _open_routes(BEFORE_GUARDIAN)
	assert_true("New!" in _words(_cards()[0], "Goal"))
	assert_true(tr("enemy.warden") in simulation.journey.get_strangers(_cards()[0].layout))


func test_the_credits_on_a_card_are_those_that_the_clear_pays() -> void:
	await _open_routes(1)
	var card: RouteCard = _cards().filter(func(it): return it.layout.route.id == &"rich")[0]
	var promised := card.layout.reward.credits
	assert_true(str(promised) in _words(card, "Reward"))
	await hands.click(card.button)
	await arrive()
	Scenario.clear_system(simulation)
	game.saver.save(1)
	var save := FileAccess.get_file_as_string(save_path("slot-1.json"))
	assert_true(RegEx.create_from_string(r'"credits": %d\s*}' % promised).search(save) != null)


func test_the_map_names_the_next_guardian_and_keeps_the_systems_in_order() -> void:
	await _open_routes(CROSSROADS)
	assert_eq(part("Guardian/Name").text, tr("enemy.foundry"))
	assert_eq(part("Guardian/Distance").text, "5 systems ahead")
	var map: JourneyMap = part("Map")
	var places := range(1, 1001).map(func(level): return map.place_of(level).x)
	assert_true(range(999).all(func(index): return places[index] < places[index + 1]))
	assert_true(places[0] > 0.0 and places[-1] < map.size.x)
	assert_true(tr("region.ember_wastes") in map.get_tooltip(map.place_of(CROSSROADS)))


func test_the_wormhole_has_a_mouth_for_each_route_of_a_choice() -> void:
	for level: int in [CROSSROADS, BEFORE_GUARDIAN]:
		await open_game(level)
		await reach_wormhole()
		var mouths := game.find_child("Mouths", true, false).get_children()
		assert_eq(mouths.size(), 3 if level == CROSSROADS else 0)


func test_nothing_clips_in_the_smallest_window() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	for level in LEVELS_TO_FIT:
		Options.set_choice(&"language", &"pl" if level % 2 else &"en")
		await _open_routes(level, 0)
		for _page in 2:
			await frames(4)
			var what := "after system %d" % level
			var window := Rect2(Vector2.ZERO, Options.LEAST_WINDOW)
			assert_true(window.encloses(part("Column").get_global_rect()), what)
			for card in _cards():
				var notes: RichLine = card.get_node("%Notes")
				assert_lt(notes.get_content_height(), notes.size.y + 1.0, what)
			await hands.tap(KEY_PAGEDOWN)


func _open_routes(level: int, credits := 1_000_000) -> void:
	await open_game(level)
	await reach_wormhole()
	Scenario.set_credits(simulation, credits)
	await arrive()
	screens.clear()
	await hands.tap(KEY_E)
	await frames(2)
	assert_eq(top(), "JumpDialog")


func _sweep_up_loot() -> void:
	Scenario.edit_save(simulation, r'"pickups":\s*(\[(?:[^][]|(?1))*\])', '"pickups": []')
	await arrive()


func _cards() -> Array[Node]:
	return part("Routes").get_children().filter(func(card): return card.visible)


func _words(holder: Node, line: String) -> String:
	return holder.get_node("%" + line).get_parsed_text().replace(RichLine.TIE, " ")


func _assert_arrived(route: SystemLayout) -> void:
	var here := simulation.get_layout()
	assert_eq(top(), "")
	assert_eq(
		[here.level, here.route.id, here.goal.id, here.faction.id, here.start],
		[route.level, route.route.id, route.goal.id, route.faction.id, route.start]
	)
