extends MenuCase
## The lessons' cards in the real game: in flight and over the refit screen.

var card: LessonCard:
	get:
		return game.get_node("%Hud/%Lesson")
var strip: LessonCard:
	get:
		return part("RefitLesson/Card")


func test_flying_ticks_the_first_lesson_off_and_brings_the_next() -> void:
	await play(Launch.new_game(SEED))
	await _shows(card, &"fly")
	var keys := ["Up", "First", "Second", "Third"].map(func(cap): return _cap(cap).text)
	assert_eq(keys, ["W", "A", "S", "D"])
	await hands.key_down(KEY_S)
	await until(card.get_node("%Emblem/%Tick").is_visible_in_tree, 3.0, "the tick")
	await hands.key_up(KEY_S)
	await _shows(card, &"shoot")


func test_the_card_shows_the_pads_stick() -> void:
	await open_game()
	await _shows(card, &"fly")
	await hands.pad_tap(JOY_BUTTON_DPAD_LEFT)
	var glyph: TextureRect = card.get_node("%Emblem/%Glyph")
	assert_true(glyph.is_visible_in_tree() and not _cap("Up").is_visible_in_tree())
	assert_eq(glyph.texture, InputLabels.glyph_of_thrust())


func test_the_setting_and_the_autopilot_silence_it() -> void:
	await open_game()
	for silence in [
		func(on): Options.set_flag(&"hints", not on), func(on): simulation.autopilot = on
	]:
		await _shows(card, &"fly")
		silence.call(true)
		await until(func(): return not card.visible, 1.0, "silence")
		await ticks(30)
		assert_false(card.visible)
		silence.call(false)


func test_every_lesson_fits_at_the_edge_in_both_languages() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	await open_game()
	var last := &"fly"
	var keys := {&"ability": "3", &"manoeuvre": "Space", &"talent": "T"}
	for lesson in Tutor.LESSONS:
		Tutor.reach(simulation, lesson, last)
		screens.clear()
		last = lesson
		await _shows(card, lesson)
		for language in [&"pl", &"en"]:
			Options.set_choice(&"language", language)
			await frames(3)
			assert_gt(card.global_position.x, 760.0, "%s keeps clear of the fight" % lesson)
			for panel in HudPanels.shown(get_tree()):
				if panel != card:
					assert_false(_overlap(card, panel), "%s, %s" % [lesson, panel.name])
		if lesson in keys:
			assert_eq(_cap("First").text, keys[lesson], lesson)


func test_the_first_drag_is_guided_over_the_inventory() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	await open_game()
	Tutor.reach(simulation, &"fit")
	await hands.tap(KEY_I)
	await _shows(strip, &"fit")
	var from := slot_at(strip.lesson.from)
	var to := slot_at(strip.lesson.to)
	assert_eq(part("RefitLesson/From").get_global_rect(), from.get_global_rect())
	assert_eq(part("RefitLesson/To").get_global_rect(), to.get_global_rect())
	await _assert_strip_covers_nothing()
	await hands.drag(from, to)
	await until(strip.get_node("%Emblem/%Tick").is_visible_in_tree, 1.0, "the tick")
	assert_false(part("RefitLesson/Guide").visible)
	await hands.tap(KEY_I)
	await _shows(card, &"talent")


func test_trade_is_taught_over_the_shop() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	await open_game()
	Tutor.reach(simulation, &"dock")
	Scenario.dock(simulation)
	await _shows(strip, &"trade")
	await _assert_strip_covers_nothing()
	await hands.drag(slot_at(SlotAddress.of(SlotAddress.MODULE, 1)), part("SellZone"))
	await until(strip.get_node("%Emblem/%Tick").is_visible_in_tree, 1.0, "the tick")


func _shows(on: LessonCard, lesson: StringName) -> void:
	await until(func(): return on.lesson != null and on.lesson.id == lesson, 2.0, lesson)
	await frames(3)
	assert_true(on.is_visible_in_tree(), lesson)


func _cap(cap: String) -> Label:
	return card.get_node("%Emblem/%" + cap + "/Key")


func _overlap(one: Control, other: Control) -> bool:
	return one.get_global_rect().intersects(other.get_global_rect())


func _assert_strip_covers_nothing() -> void:
	for language in [&"pl", &"en"]:
		Options.set_choice(&"language", language)
		await frames(4)
		for control in part("Window").find_children("*", "Control", true, false):
			var has_ink = control is Label or control is BaseButton or control is TextureRect
			if has_ink and control.is_visible_in_tree():
				assert_false(_overlap(strip, control), "%s: %s" % [language, control.name])
