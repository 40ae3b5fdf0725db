extends MenuCase
## An expedition's star chart, and the way from one stop to the next.

const LONG_WAIT_TICKS := 330

var chart: ChartScreen:
	get:
		return screens.get_node(^"ChartScreen")
var run: RunView:
	get:
		return simulation.expedition.get_run()


func test_a_clear_leads_through_the_picks_to_the_chart_and_one_click_takes_a_stop() -> void:
	await Charts.embark(self)
	await hands.tap(KEY_E)
	assert_eq(top(), "", "in a fight")
	Scenario.clear_system(simulation)
	simulation.advance(30)
	await frames()
	assert_eq(top(), "", "while the loot flies in")
	await _wait_in_flight()
	await meet("DraftScreen")
	await hands.tap(KEY_ESCAPE)
	await meet("ChartScreen")
	await hands.click(part("Draft"))
	assert_eq(top(), "DraftScreen")
	await hands.tap(KEY_ESCAPE)
	await hands.tap(KEY_TAB)
	assert_eq(top(), "RefitScreen")
	await hands.tap(KEY_TAB)

	var far := _stars(StopGraph.Standing.AHEAD)[0]
	await hands.click(far)
	assert_eq(part("Standing").text, "2 jumps ahead")
	assert_true(Session.curtain.is_open(), "a far stop is only looked at")
	var next := _stars(StopGraph.Standing.NEXT)[-1]
	var stop := next.stop
	await hands.move_to(next)
	var promised := chart.card.layout
	assert_eq(part("Card/Title").text, stop.kind.title)
	await hands.click(next)
	await arrive()
	assert_eq([top(), run.stop], ["", 2])
	assert_eq(simulation.get_layout().look_seed, promised.look_seed)
	assert_eq(_hud("SystemPanel/%Stop/%Count").text, "Sector 1 · Stop 2 of %d" % run.stops)


func test_a_pad_reaches_every_stop_and_sector_and_takes_a_way() -> void:
	await Charts.embark(self)
	Voyage.fly_to(simulation, 2)
	await _open_chart_by(hands.pad_tap.bind(JOY_BUTTON_A))
	var first := get_viewport().gui_get_focus_owner()
	var reached := PadWalk.routes_from(first)
	for control: Control in chart.map.stars.values() + [part("Cargo/Button")]:
		assert_true(control in reached, "the D-pad leads to %s" % control.name)
	assert_gt(_stars(StopGraph.Standing.CUT_OFF).size(), 0)
	for stop in chart.map.lit:
		assert_true(stop.reachable, "only open ways are lit")
	assert_eq(chart.map.lit.filter(func(stop): return stop.route >= 0), [first.stop])

	var sectors := simulation.expedition.get_sectors()
	await hands.pad_tap(JOY_BUTTON_RIGHT_SHOULDER)
	assert_eq(part("Region").text, sectors[1].region.title)
	assert_eq(chart.card.layout.bosses[0], sectors[1].boss.title)
	await hands.pad_tap(JOY_BUTTON_LEFT_SHOULDER)
	await hands.pad_tap(JOY_BUTTON_B)
	await _wait_in_flight()
	assert_eq(top(), "", "a player who stays is left alone")
	await hands.pad_tap(JOY_BUTTON_A)
	await meet("ChartScreen")
	await hands.pad_tap(JOY_BUTTON_A)
	await arrive()
	assert_eq(run.stop, 3)


func test_the_pause_menu_shows_the_chart_in_a_fight_but_no_stop_can_be_taken() -> void:
	await Charts.embark(self)
	await hands.tap(KEY_ESCAPE)
	await press("Chart")
	assert_eq(part("Standing").text, "Finish this stop first")
	await hands.tap(KEY_1)
	await arrive()
	assert_eq([top(), run.stop], ["ChartScreen", 1])
	await hands.tap(KEY_ESCAPE)
	assert_eq(top(), "PauseMenu")


func test_finds_keep_the_chart_away_and_nothing_invites_docking() -> void:
	await Charts.arrive_at(self, &"finds")
	await _wait_in_flight()
	await ticks(8)
	assert_eq(top(), "")
	var left := simulation.get_finds().size()
	assert_eq(_hud("SystemPanel/%Objective").text, "Open %d finds, or fly on" % left)
	assert_eq(_hud("Prompts/%Interact").text, "Fly on")
	var landmarks: Landmarks = game.find_children("*", "Landmarks", true, false)[-1]
	for landmark: Node2D in [landmarks.station, landmarks.safe_zone, landmarks.wormhole]:
		assert_false(landmark.visible, landmark.name)


func test_an_event_is_heard_before_the_way_on_is_offered() -> void:
	await Charts.arrive_at(self, &"event")
	await _wait_in_flight()
	await meet("DialogueScreen")
	assert_false(screens.has(chart))
	assert_false(_hud("Prompts/%Interact").visible)
	Voyage.finish_stop(simulation)
	screens.clear()
	await _wait_in_flight()
	await _pass_to_chart()


func test_a_hive_that_is_left_asleep_leads_on_to_the_chart() -> void:
	await Charts.arrive_at(self, &"hive")
	await _wait_in_flight()
	await hands.tap(KEY_E)
	assert_eq(top(), "HiveDialog")
	assert_eq(screens.top().back_button.text, "Fly on")
	await hands.tap(KEY_ESCAPE)
	await _pass_to_chart()


func test_a_shop_opens_on_arrival_mends_the_hull_and_leads_on_to_the_chart() -> void:
	var route := await Charts.come_before(self, &"shop")
	Charts.batter(simulation, 0.6)
	simulation.advance(1)
	simulation.apply(GameCommand.jump(false, route))
	await arrive()
	await meet("RefitScreen")
	var ship := simulation.get_player()
	var mended := ship.get_hull() + ship.get_max_hull() * simulation.shop.get_repair_share()
	var change := simulation.get_status().credits - simulation.shop.get_repair_cost()
	await press("Repair")
	assert_near(ship.get_hull(), mended, 0.5)
	assert_eq(simulation.get_status().credits, change)
	await press("CloseButton")
	await _pass_to_chart()
	await press("Back")
	await ticks(8)
	assert_false(simulation.get_status().docked)
	var gauge: HudGauge = _hud("Vitals/%Hull")
	assert_true(gauge.get_node("%Mark").visible)
	assert_near(gauge.get_node("%Mark").position.x, gauge.bar.size.x * run.hull_limit, 1.0)


func test_a_crystal_stop_opens_its_workshop_after_a_resume_too_and_leads_on() -> void:
	await Charts.arrive_at(self, &"crystal")
	await meet("CrystalWorkshop")
	ExpeditionStore.at(Session.saves.folder).keep(simulation)
	await play(Launch.resumed_expedition())
	await meet("CrystalWorkshop")
	await hands.tap(KEY_ESCAPE)
	await _pass_to_chart()
	assert_false(simulation.get_status().docked)


func test_no_card_clips_in_the_smallest_window_in_polish() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	Options.set_choice(&"language", &"pl")
	await Charts.embark(self)
	await _open_chart_by(hands.tap.bind(KEY_E))
	await frames(2)
	for star: ChartStar in chart.map.stars.values():
		assert_true(chart.map.get_global_rect().encloses(star.get_global_rect()), "at first")
	await hands.tap(KEY_PAGEUP)
	var window := Rect2(Vector2.ZERO, Options.LEAST_WINDOW)
	var notes: RichLine = chart.card.get_node("%Notes")
	for star: ChartStar in chart.map.stars.values():
		star.grab_focus()
		await frames(2)
		var what := star.stop.kind.title
		assert_true(window.encloses(part("Frame").get_global_rect()), what)
		assert_true(chart.map.get_global_rect().encloses(star.get_global_rect()), what)
		assert_lt(notes.get_content_height(), notes.size.y + 1.0, what)


func test_every_kind_of_stop_has_an_icon_and_a_colour_of_its_own() -> void:
	var kinds: Array = JSON.parse_string(FileAccess.get_file_as_string("res://content/stops.json"))
	var looks := [Icons.stop(&"of_a_pack"), StopStyle.colour(&"of_a_pack")]
	for kind: Dictionary in kinds:
		for look: Variant in [Icons.stop(kind.id), StopStyle.colour(kind.id)]:
			assert_false(look in looks, kind.id)
			looks.append(look)


func _wait_in_flight() -> void:
	simulation.advance(LONG_WAIT_TICKS)
	await frames()


func _open_chart_by(key: Callable) -> void:
	Scenario.clear_system(simulation)
	await arrive()
	await key.call()
	await _wait_in_flight()
	await _pass_to_chart()


func _pass_to_chart() -> void:
	Voyage.finish_stop(simulation)
	await frames()
	while top() in ["PrizeScreen", "DraftScreen"]:
		screens.top().dismiss()
		await frames()
	await meet("ChartScreen")


func _stars(standing: StopGraph.Standing) -> Array[ChartStar]:
	return chart.map.stars.values().filter(func(star): return star.standing == standing)


func _hud(path: String) -> Node:
	return game.get_node("%Hud").get_node("%" + path)
