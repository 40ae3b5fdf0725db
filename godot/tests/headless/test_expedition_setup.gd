extends MenuCase
## The way into an expedition: the title, the choice, the daily, codes and packs.

const A := JOY_BUTTON_A


func test_a_ship_and_a_heat_are_chosen_by_mouse_and_are_two_presses_away_next_time() -> void:
	Options.set_flag(&"all_unlocked", true)
	await _open()
	await press("Ox")
	await _click_heat(3)
	var rules := ExpeditionSetup.get_heat_steps()
	assert_eq(part("Newest").text, "%s  ·  %s" % [rules[2].title, rules[2].text])
	assert_true(rules[0].title in part("Earlier").text and rules[3].title in part("Next").text)
	await press("Start")
	var first := _flown()
	assert_eq([first.ship, first.heat, first.sandbox], [&"ox", 3, false])
	assert_false(simulation.expedition.get_run().modded, "the main campaign stays out")
	await hands.tap(KEY_ESCAPE)
	await press("Abandon")
	await press("Confirm")
	await meet("ExpeditionEnding")
	await hands.pad_tap(JOY_BUTTON_START)
	assert_eq(part("Verdict").text, "Expedition abandoned")
	await press("MainMenu")
	await hands.pad_tap(A)
	await hands.pad_tap(A)
	await arrive()
	assert_eq([_flown().ship, _flown().heat], [&"ox", 3])
	assert_ne(_flown().seed, first.seed)


func test_what_is_locked_says_how_it_opens_and_cannot_be_chosen() -> void:
	await _open()
	var locked: ShipStanding = Session.profile.get_ships().filter(func(one): return not one.open)[0]
	await PadWalk.to(hands, part(locked.id.to_pascal_case()))
	await hands.pad_tap(A)
	assert_true(locked.feat.text in part("Standing").get_parsed_text())
	for language: StringName in [&"pl", &"en"]:
		Options.set_choice(&"language", language)
		await press("OwnTab")
		for tile: ShipTile in part("Tiles").get_children().filter(func(one): return one.disabled):
			await hands.move_to(tile)
			assert_lt(part("Standing").get_content_width(), part("Standing").size.x, tile.name)
	await _click_heat(1)
	assert_true(part("Next").text.begins_with("A win opens Heat 1"))
	await press("Start")
	assert_eq([_flown().ship, _flown().heat], [&"wayfarer", 0])
	assert_false(_flown().locked_families.is_empty())


func test_a_suspended_run_is_one_press_away_and_is_replaced_only_after_a_question() -> void:
	Voyage.suspend_at(self, ExpeditionSetup.make(SEED, &"needle", 0), 2)
	await open_title()
	assert_eq([focused(), part("ResumeNote").text.left(9)], ["ResumeExpedition", "Stop 2 of"])
	await hands.pad_tap(A)
	await arrive()
	assert_eq([_flown().seed, simulation.expedition.get_run().stop], [SEED, 2])
	game.menus.pause()
	assert_false(part("SaveLoad").visible)
	assert_eq(part("Code").code, ExpeditionStore.code_of(_flown()))
	await press("MainMenu")
	await press("Expedition")
	await press("DailyTab")
	assert_eq(part("DailyResult").text, "Not flown yet")
	await press("Start")
	await press("Cancel")
	assert_eq(Session.profile.get_history(), [])
	await press("Start")
	await press("Confirm")
	assert_true(Session.profile.get_history()[0].abandoned)
	assert_eq(_flown().seed, ExpeditionStore.daily(_flown().daily).seed)


func test_a_pad_types_a_code_and_learns_why_half_of_one_is_refused() -> void:
	var shared := Session.profile.make_setup("123456", &"anvil", 9)
	var code := ExpeditionStore.code_of(shared)
	await _open()
	await hands.pad_tap(JOY_BUTTON_LEFT_SHOULDER)
	await _type_by_pad(code.left(9))
	assert_eq(part("BlankText").text, ExpeditionStore.read_code(code.left(9)).fault)
	assert_true(part("Blank").visible and part("Start").disabled)
	await _type_by_pad(code.substr(9))
	assert_eq([part("ShipTitle").text, part("HeatTitle").text], [tr("ship.anvil"), "Heat 9"])
	await hands.pad_tap(A)
	await arrive()
	assert_eq(ExpeditionStore.code_of(_flown()), code)


func test_a_pack_that_is_on_makes_a_modded_run_unless_it_is_left_out() -> void:
	Session.packs.set_on("armoury", true)
	for is_modded: bool in [false, true]:
		await _open()
		assert_eq("modded" in part("Note").text, not is_modded, "the tick is remembered")
		await press("Packs")
		await press("Start")
		if top() == "Prompt":
			await press("Confirm")
		assert_eq(simulation.expedition.get_run().modded, is_modded)
	assert_eq(simulation.pack_ids, PackedStringArray(["armoury"]))


func test_every_heat_and_tab_fits_the_smallest_window_in_both_languages() -> void:
	Options.set_flag(&"all_unlocked", true)
	await hands.resize_window(Options.LEAST_WINDOW)
	var window := Rect2(Vector2.ZERO, Options.LEAST_WINDOW)
	await open_title()
	for language: StringName in [&"pl", &"en"]:
		Options.set_choice(&"language", language)
		await press("Expedition")
		await PadWalk.to(hands, part("Ladder"))
		for heat: int in 20:
			await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
			assert_eq(part("Heat").heat, heat + 1)
			assert_true(window.encloses(part("Window").get_global_rect()))
			for line: Label in [part("Newest"), part("Earlier"), part("Next")]:
				assert_eq(line.get_visible_line_count(), line.get_line_count(), line.text)
		for _tab: int in 2:
			await hands.pad_tap(JOY_BUTTON_RIGHT_SHOULDER)
			assert_true(window.encloses(part("Window").get_global_rect()))
		await press("Back")


func _open() -> void:
	await open_title()
	await press("Expedition")
	await frames(2)


func _flown() -> ExpeditionSetup:
	return simulation.expedition.get_setup()


func _click_heat(heat: int) -> void:
	var ladder: HeatLadder = part("Ladder")
	await hands.click(ladder.global_position + ladder.centre_of(heat))


func _type_by_pad(text: String) -> void:
	assert_eq(focused(), "Code")
	await hands.pad_tap(A)
	for letter in text.replace("-", ""):
		await PadWalk.to(hands, part("Key" + letter))
		await hands.pad_tap(A)
	await PadWalk.to(hands, part("Done"))
	await hands.pad_tap(A)
