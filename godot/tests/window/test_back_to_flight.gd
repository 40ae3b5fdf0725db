extends PlayCase
## Retry and Resume return to the game as it should be, and their clicks fire nothing.

## Late enough for enemies that soon wear down a ship which never fires.
const LEVEL := 10


func test_a_ship_that_is_shot_down_retries_and_loses_nothing() -> void:
	await play(Launch.new_game(SEED, &"ace", LEVEL))
	var pilot := HandPilot.new(hands, simulation)
	var first := status
	var map := simulation.get_layout().look_seed
	var has_earned := func() -> bool:
		return status.enemies_left < first.enemies_left and pilot.loot().is_empty()
	await persist(pilot, pilot.plunder, has_earned, 90.0)
	await pilot.keep(pilot.provoke, func() -> bool: return status.destroyed, 180.0)
	if not await meet("DeathScreen"):
		return
	var last := status
	var aboard := Scenario.serials_aboard(simulation)
	assert_lt(last.enemies_left, first.enemies_left)
	assert_gt(last.credits, first.credits)
	assert_ne(last.exp_gained, first.exp_gained)
	assert_true(part("Culprit").is_visible_in_tree())

	await press_without_firing("Retry")
	assert_eq(top(), "")
	assert_eq([status.level, simulation.get_layout().look_seed], [LEVEL, map], "the system")
	assert_eq(status.enemies_left, first.enemies_left)
	assert_eq(Scenario.serials_aboard(simulation), aboard)
	assert_eq(status.credits, last.credits)
	assert_eq([status.pilot_level, status.exp_gained], [last.pilot_level, last.exp_gained])
	assert_ship_is_whole()


func test_resume_fires_nothing_but_the_next_click_does() -> void:
	await play(Launch.new_game(SEED))
	await hands.tap(KEY_ESCAPE)
	await meet("PauseMenu")
	await press_without_firing("Resume")
	await hands.click(get_window().size / 2)
	await until(func() -> bool: return not shots.is_empty(), 1.0, "a shot")


func test_the_hand_over_an_item_goes_with_the_inventory() -> void:
	await play(Launch.new_game(SEED))
	await hands.tap(KEY_I)
	await frames(3)
	await hands.move_to(slot_at(SlotAddress.of(SlotAddress.WEAPON, 0)))
	assert_eq(DisplayServer.cursor_get_shape(), DisplayServer.CURSOR_POINTING_HAND)
	await hands.tap(KEY_ESCAPE)
	assert_eq(DisplayServer.cursor_get_shape(), DisplayServer.CURSOR_ARROW)
