extends MenuCase
## The draft in the real game, by mouse, keys and pad.

const LEVEL := 12
const CREDITS := 1_000_000

var draft: DraftScreen:
	get:
		return screens.top() as DraftScreen
var picks: int:
	get:
		return simulation.get_status().talent_points


func test_an_offer_waits_through_a_fight_and_is_prompted_after_it() -> void:
	Options.set_flag(&"hints", false)
	await open_game()
	var prompt: Control = game.get_node("%Hud/%Prompts/%Picks")
	await ticks(20)
	assert_true(game.get_node("%Hud/%PilotPanel/%Talents").visible)
	assert_false(prompt.visible)
	Scenario.clear_system(simulation)
	await until(prompt.is_visible_in_tree, 1.0, "the prompt")
	assert_eq(top(), "")
	await hands.tap(KEY_T)
	assert_eq([top(), get_tree().paused], ["DraftScreen", true])
	await hands.tap(KEY_T)
	assert_eq(top(), "")


func test_each_device_takes_the_card_that_it_points_at() -> void:
	await _open()
	var by_pad := func():
		await PadWalk.to(hands, _choice(0).take)
		await hands.pad_tap(JOY_BUTTON_A)
	var ways := [by_pad, hands.click.bind(_choice(1).take), hands.tap.bind(KEY_3)]
	for place in ways.size():
		var talent := _choice(place).talent
		var before := picks
		assert_eq(_choice(place).card.get_node("%Title").text, talent.title)
		await ways[place].call()
		assert_eq([_rank(talent.id), picks], [talent.rank + 1, before - 1], talent.id)
		await _dealt()


func test_picks_follow_one_another_and_the_last_closes_the_screen() -> void:
	await _open()
	for _pick in picks:
		await _dealt()
		await hands.tap(KEY_ENTER)
	assert_eq([picks, top()], [0, ""])
	await hands.tap(KEY_T)
	assert_eq(screens.top().current_tab, RefitScreen.TALENTS, "with no pick left, T is the build")


func test_a_double_click_is_one_pick() -> void:
	await _open()
	var before := picks
	await hands.double_click(_choice(1).take)
	await _dealt()
	assert_eq(picks, before - 1)


func test_a_trigger_or_manoeuvre_from_the_fight_picks_nothing() -> void:
	await _prepare()
	var before := picks
	await hands.move_to(Options.LEAST_WINDOW / 2.0)
	for hold in [
		func(on): await hands.set_button(MOUSE_BUTTON_LEFT, on),
		func(on): await hands.set_key(KEY_SPACE, on),
		func(on): await hands.set_key(KEY_1, on),
	]:
		await hold.call(true)
		await hands.tap(KEY_T)
		await ticks(60)
		for _tap in 6:
			await hold.call(false)
			await ticks(8)
			await hold.call(true)
		await hold.call(false)
		assert_eq([top(), picks], ["DraftScreen", before])
		await hands.tap(KEY_ESCAPE)
		await ticks(60)


func test_a_reroll_and_a_banishment_cost_what_they_show() -> void:
	await _open()
	var before := picks
	var offer := _offered()
	var left := CREDITS - simulation.get_reroll_offer_price()
	assert_eq(part("Reroll/Amount").text, Numbers.compact(CREDITS - left))
	await hands.tap(KEY_R)
	await _dealt()
	assert_ne(_offered(), offer)
	assert_eq(simulation.get_status().credits, left)
	var banished := _choice(2).talent.id
	var price := simulation.get_banish_price()
	assert_eq(_choice(2).banish.get_node("%Price/%Amount").text, Numbers.compact(price))
	await PadWalk.to(hands, _choice(2).take)
	await hands.pad_tap(JOY_BUTTON_X)
	assert_false(banished in _offered())
	assert_eq([simulation.get_status().credits, picks], [left - price, before])


func test_without_credits_a_reroll_says_why_not() -> void:
	await _open(0)
	var offer := _offered()
	await press("Reroll/Button")
	assert_eq(_offered(), offer)
	assert_eq(part("Toast/Reason").text, simulation.refusal(GameCommand.reroll_offer()))
	assert_true(part("Toast").visible)


func test_a_card_foretells_the_stat_sheet_and_shows_what_was_measured() -> void:
	await _open()
	var changes := 0
	while picks > 0:
		await _dealt()
		var choice: DraftChoice = _choice(0)
		for place in 3:
			if not simulation.get_talent_advice(_choice(place).talent.id).changes.is_empty():
				choice = _choice(place)
		var share := simulation.try_talent(choice.talent.id).offence
		var figure: Label = choice.card.get_node("%Offence/%Share")
		assert_near(figure.text.replace("−", "-").to_float(), share * 100.0, 0.51, figure.text)
		var foretold := simulation.get_talent_advice(choice.talent.id).changes
		await hands.click(choice.take)
		var sheet := simulation.inventory.get_stat_sheet().map(
			func(line): return [line.label, line.text]
		)
		for change in foretold:
			changes += 1
			assert_true([change.label, change.after] in sheet, change.label)
	assert_gt(changes, 0)


func test_a_further_rank_shows_its_numbers_before_and_after() -> void:
	await open_game(LEVEL * 3)
	var number := RegEx.create_from_string(r"[\d.]*\d")
	var steps := 0
	for talent in simulation.get_talents():
		if talent.rank == 0:
			assert_eq(talent.next_text, talent.rank_text)
		elif "→" in talent.next_text:
			steps += 1
			var former: String = (
				number.search_all(talent.next_text.get_slice("→", 0))[-1].strings[0]
			)
			assert_true(former in talent.total_text, talent.next_text)
	assert_gt(steps, 0)


func test_the_card_that_masters_a_talent_says_so() -> void:
	await _open(CREDITS, 60)
	var place := Scenario.pick_until_mastery(simulation)
	if assert_gt(place, -1, "a mastering pick is on offer"):
		draft.refresh()
		var talent := _choice(place).talent
		var note: Label = _choice(place).card.get_node("%Notes").get_child(0).get_node("Text")
		assert_eq(
			note.text, "Mastery! It now counts as %d ranks" % (talent.max_rank + talent.mastery)
		)


func test_every_talent_fits_the_smallest_window_in_both_languages() -> void:
	await _open()
	Scenario.pick_talents(simulation, picks - 1)
	for language in [&"en", &"pl"]:
		Options.set_choice(&"language", language)
		draft.refresh()
		await frames(2)
		var window := Rect2(Vector2.ZERO, Options.LEAST_WINDOW)
		assert_true(window.encloses(draft.get_node("%Rows").get_global_rect()), language)
		var card := _choice(0).card
		var room := card.size
		for talent in simulation.get_talents():
			_choice(0).show_offer(simulation, talent, draft.card_height)
			await frames()
			assert_eq(card.size, room, "%s in %s" % [talent.id, language])


func test_refunded_points_are_told_of_once() -> void:
	await open_game(LEVEL)
	Scenario.edit_save(simulation, r'"refunded":\s*\K0', "7")
	for expected in ["Prompt", "PauseMenu"]:
		Session.saves.write(1, simulation)
		await play(Launch.from_slot(1))
		if assert_eq(top(), expected) and expected == "Prompt":
			assert_true("7 points back" in part("Text").text)
			screens.top().dismiss()


func _prepare(credits := CREDITS, level := LEVEL) -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	await open_game(level)
	Scenario.free_picks(simulation, credits)
	screens.clear()
	await arrive()


func _open(credits := CREDITS, level := LEVEL) -> void:
	await _prepare(credits, level)
	await hands.tap(KEY_T)
	await meet("DraftScreen")
	await _dealt()


func _dealt() -> void:
	await until(func(): return not draft.is_dealing(), 1.0, "the cards")


func _choice(place: int) -> DraftChoice:
	return part("Choices").get_child(place)


func _offered() -> Array:
	return range(3).map(func(place): return _choice(place).talent.id)


func _rank(id: StringName) -> int:
	return simulation.get_talents().filter(func(talent): return talent.id == id)[0].rank
