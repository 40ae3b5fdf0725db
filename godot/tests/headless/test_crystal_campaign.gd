extends CrystalCase
## The crystal game at a planet.


func test_a_board_takes_a_bought_power_is_saved_in_mid_play_and_pays_once() -> void:
	await open_workshop()
	await press("Freeze")
	assert_eq(simulation.get_crystal_offer().shards, 16)
	await press("PlayBoard")
	await hands.tap(KEY_5)
	var seconds := status.seconds
	await ticks(70)
	assert_eq(status.seconds, seconds, "the frozen clock")
	assert_gt(status.frozen_for, 0)
	await shoot(best_angle())
	var balls := table.play.board.get_balls()
	await hands.tap(KEY_F5)
	await hands.tap(KEY_F9)
	await arrive()
	await press("CrystalsButton")
	await press("PlayBoard")
	assert_eq(table.play.board.get_balls(), balls)

	await ticks(20)
	await play_out()
	await meet("CrystalResult")
	assert_eq([part("Crystals").text, part("Restart").visible], ["+2", false])
	await press("Menu")
	assert_eq([part("Crystals").text, part("PlayBoard").visible], ["Crystals: 2/12", false])
	await hands.tap(KEY_ESCAPE)
	assert_false(part("BoardBadge").visible)
	assert_eq(simulation.get_recording().audit(), "")


func test_the_table_at_a_planet_holds_the_cursor_and_is_drawn_in_every_frame() -> void:
	await open_workshop()
	await press("PlayBoard")
	await ticks(ceili(FramePacer.SMOOTH_SECONDS * Engine.physics_ticks_per_second) + 5)
	assert_eq([Options.device.is_aiming, Options.pacer.is_resting], [true, false])
	await hands.tap(KEY_P)
	assert_false(Options.device.is_aiming)


func test_a_bought_crystal_adds_an_addon_and_a_refusal_says_why() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	Options.set_choice(&"language", &"pl")
	await open_workshop(4)
	var plainest := SlotAddress.of(SlotAddress.CARGO, 19)
	await hands.click(part("Items").get_children().back())
	await press("AddAddon")
	assert_eq(part("Toast/Reason").text, "Za mało kryształów")
	await press("BuyCrystal")
	await press("AddAddon")
	assert_eq(simulation.get_item(plainest).addons().size(), 2)
	assert_eq(simulation.get_crystal_offer().crystals, 0)
	assert_true(get_viewport().get_visible_rect().encloses(part("Window").get_global_rect()))
