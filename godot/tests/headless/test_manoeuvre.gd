extends MenuCase
## The manoeuvre's button, and what the HUD shows of it and of the build.

var _count := 0


func test_space_and_the_shoulder_manoeuvre_and_the_slot_counts_down() -> void:
	await _fly(&"wayfarer")
	var slot: HudSlot = game.get_node("%Hud/%SlotBar").manoeuvre
	assert_eq(slot.get_node("%KeyCap/Key").text, "Space")
	for tap in [hands.tap.bind(KEY_SPACE), hands.pad_tap.bind(JOY_BUTTON_LEFT_SHOULDER)]:
		_count = 0
		await until(slot.get_node("%Ready").is_visible, 10.0, "the manoeuvre to be ready")
		await tap.call()
		await ticks(12)
		await tap.call()
		await ticks(2)
		assert_eq(_count, 1, "the second press comes too soon")
		assert_true(slot.get_node("%Seconds").visible)
		assert_false(game.get_node("%Hud/%Prompts/%Toast").visible)


func test_space_that_closes_a_menu_does_not_manoeuvre() -> void:
	await _fly(&"wayfarer")
	await hands.tap(KEY_ESCAPE)
	await hands.tap(KEY_SPACE)
	assert_eq(top(), "")
	await hands.tap(KEY_SPACE)
	await ticks(30)
	assert_eq(_count, 0)
	await hands.tap(KEY_SPACE)
	await ticks(2)
	assert_eq([_count, top()], [1, ""], "in flight, it presses no button")


func test_a_held_rail_shows_its_charge() -> void:
	await _fly(&"needle")
	var arc: ChargeArc = game.get_node("%Hud/%ChargeArc")
	var bar: ProgressBar = game.get_node("%Hud/%SlotBar").weapons[0].get_node("%Charge")
	await hands.move_to(Vector2(600, 100))
	await hands.mouse_down()
	await until(func(): return arc.charge > 0.5, 3.0, "half a charge")
	assert_true(bar.visible and bar.value > 0.2)
	await hands.mouse_up()
	await until(func(): return arc.charge == 0.0 and not bar.visible, 1.0, "the shot")


func test_the_strip_holds_a_rule_while_its_status_lasts() -> void:
	await _fly(&"needle")
	var strip: ActStrip = game.get_node("%Hud/%ActStrip")
	await hands.tap(KEY_SPACE)
	await until(func(): return strip.lit().get(&"needle") == 1, 1.0, "the status")
	await until(func(): return strip.lit().is_empty(), 10.0, "the icon to fade")


func test_the_strip_gives_every_one_of_many_givers_a_turn() -> void:
	await open_game(300)
	var strip: ActStrip = game.get_node("%Hud/%ActStrip")
	var learnt := simulation.get_talents().filter(func(talent): return talent.rank > 0)
	var givers := learnt.slice(0, strip.places * 2).map(func(talent): return talent.id)
	var seen := {}
	for _frame in 480:
		for giver in givers:
			simulation.fight.acted.emit(0, giver, Vector2.ZERO)
		seen.merge(strip.lit())
		await frames()
	assert_eq(seen.size(), strip.places * 2)


func _fly(ship: StringName) -> void:
	var launch := Launch.new_game(SEED)
	launch.ship = ship
	await play(launch)
	simulation.fight.manoeuvred.connect(func(_ship, _at): _count += 1)
