extends RefitCase
## Trade with the Natives, and talents.


func test_dragging_buys_sells_and_buys_back() -> void:
	await open_screen(0, true)
	var item := slot(SlotAddress.SHOP, 0).item
	var left := RICH - simulation.shop.get_price(item)
	await hands.drag(slot(SlotAddress.SHOP, 0), cargo(3))
	assert_eq(credits(), left)
	var pay := simulation.shop.get_price(cargo(3).item)
	await hands.drag(cargo(3), part("Inventory/Shop/Portrait"))
	assert_eq(credits(), left + pay)
	await hands.drag(slot(SlotAddress.BUY_BACK, 0), cargo(5))
	assert_eq(credits(), left)
	assert_eq(cargo(5).item.serial, item.serial)


func test_a_double_click_trades_once() -> void:
	await open_screen(15, true, 1000)
	for index: int in [8, 14]:
		Scenario.outdate_cargo(simulation, index)
	await hands.double_click(cargo(8))
	await hands.double_click(cargo(14))
	assert_eq(simulation.shop.get_shelf_size(SlotAddress.BUY_BACK), 2)
	await hands.double_click(slot(SlotAddress.BUY_BACK, 0))
	assert_eq(simulation.shop.get_shelf_size(SlotAddress.BUY_BACK), 1)
	assert_eq(simulation.get_status().free_cargo, 6)


func test_a_double_click_on_something_good_asks_before_it_sells() -> void:
	await open_screen(5, true)
	assert_true(cargo(4).is_upgrade() and cargo(4).item.rarity == ItemView.COMMON)
	for good: ItemSlot in [cargo(4), cargo(0), slot(SlotAddress.MODULE, 0)]:
		await hands.double_click(good)
		assert_ne(good.item, null)
		await hands.click(part("Question/NoButton"))
	assert_eq(credits(), RICH)
	await hands.double_click(cargo(4))
	await hands.click(part("Question/YesButton"))
	assert_eq(cargo(4).item, null)
	assert_eq(simulation.shop.get_shelf_size(SlotAddress.BUY_BACK), 1)


func test_a_card_names_the_perk_and_the_addons_that_would_be_lost() -> void:
	await open_screen(9, true)
	simulation.move_item(cargo(0).address, SlotAddress.of(SlotAddress.WEAPON, 0))
	simulation.move_item(cargo(5).address, SlotAddress.of(SlotAddress.WEAPON, 1))
	simulation.move_item(cargo(8).address, cargo(11).address)
	var fitted := simulation.get_item(cargo(11).advice.slot)
	await hands.move_to(cargo(11))
	assert_false(part("Tooltip/FittedCard").visible, "the fourth column leaves no room for it")
	var notes := part("Tooltip/Card/Notes").get_children().map(func(note): return note.text)
	var lost: String = notes.filter(func(text): return text.begins_with("You would lose: "))[0]
	assert_true("the perk Storm Coil" in lost and fitted.addons()[0].text in lost, lost)


func test_a_weapons_card_has_a_line_for_each_part_of_the_one_that_it_would_replace() -> void:
	await open_screen(6)
	var lines := cargo(2).item.lines(cargo(0).item)
	assert_eq([lines[-1].id, lines[-1].verdict], [&"at_full_heat", -1])
	assert_eq(cargo(2).item.lines(cargo(5).item)[-1].id, &"blast")
	assert_true("homing" in cargo(2).item.losses(cargo(5).item))


func test_buying_with_a_full_cargo_is_refused_and_unpaid() -> void:
	await open_screen(SlotAddress.CARGO_SLOTS, true)
	await hands.double_click(slot(SlotAddress.SHOP, 0))
	assert_true(part("Toast").visible)
	await hands.drag(slot(SlotAddress.SHOP, 0), cargo(0))
	assert_eq(credits(), RICH)
	assert_ne(slot(SlotAddress.SHOP, 0).item, null)


func test_selling_and_buying_back_by_drag_never_raises_credits() -> void:
	await open_screen(1, true)
	var serials := Scenario.serials_aboard(simulation)
	var shelf := slot(SlotAddress.BUY_BACK, 0)
	for _round: int in 10:
		shelf._drop_data(Vector2.ZERO, cargo(0)._get_drag_data(Vector2.ZERO))
		cargo(0)._drop_data(Vector2.ZERO, shelf._get_drag_data(Vector2.ZERO))
		assert_eq(credits(), RICH)
	assert_eq(Scenario.serials_aboard(simulation), serials)


func test_a_planet_keeps_its_trader_and_others_have_others() -> void:
	await open_screen(0, true)
	var shop: ShopPanel = part("Inventory/Shop")
	var first := shop.trader_of(simulation)
	Scenario.set_credits(simulation, 5)
	assert_eq(part("Inventory/Shop/Portrait").texture, first.portrait)
	var met := {}
	for level: int in range(1, 9):
		met[shop.trader_of(add(BareGame.new()).start(level))] = true
	assert_gt(met.size(), 2)


func test_junk_is_marked_and_then_sold() -> void:
	await open_screen(SlotAddress.CARGO_SLOTS, true, 1000)
	Scenario.outdate_cargo(simulation, 4)
	var junk := simulation.shop.get_junk()
	assert_gt(junk.size(), 0)
	await hands.move_to(part("Inventory/Shop/SellJunkButton"))
	assert_true(screen.slot_at(junk[0]).get_node("%JunkMark").visible)
	assert_false(cargo(0).get_node("%JunkMark").visible)
	await hands.click(part("Inventory/Shop/SellJunkButton"))
	assert_eq(simulation.get_status().free_cargo, junk.size())


func test_a_respec_asks_first_and_gives_the_picks_back() -> void:
	await open_screen(0, true, 10)
	await hands.click(part("TalentsTab"))
	await hands.click(part("Talents/RespecButton"))
	assert_eq(credits(), RICH)
	await hands.click(part("Question/YesButton"))
	assert_eq(credits(), RICH - simulation.shop.get_respec_price())
	var points := simulation.get_status().talent_points
	assert_eq(points, simulation.get_status().pilot_level)
	assert_eq(part("PointsBadge").text, str(points))
	assert_true(part("Talents/DraftButton").visible)
