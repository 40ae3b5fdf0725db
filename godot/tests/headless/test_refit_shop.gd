extends RefitCase
## Trade with the Natives, and talents.


func test_dragging_buys_sells_and_buys_back() -> void:
	await open_screen(0, true)
	var item := slot(SlotAddress.SHOP, 0).item
	var left := RICH - simulation.get_price(item)
	await hands.drag(slot(SlotAddress.SHOP, 0), cargo(3))
	assert_eq(credits(), left)
	var pay := simulation.get_price(cargo(3).item)
	await hands.drag(cargo(3), part("Inventory/Shop/Portrait"))
	assert_eq(credits(), left + pay)
	await hands.drag(slot(SlotAddress.BUY_BACK, 0), cargo(5))
	assert_eq(credits(), left)
	assert_eq(cargo(5).item.serial, item.serial)


func test_a_double_click_trades_once() -> void:
	await open_screen(3, true)
	await hands.double_click(cargo(0))
	await hands.double_click(cargo(1))
	assert_eq(simulation.get_shelf_size(SlotAddress.BUY_BACK), 2)
	await hands.double_click(slot(SlotAddress.BUY_BACK, 0))
	assert_eq(simulation.get_shelf_size(SlotAddress.BUY_BACK), 1)
	assert_eq(simulation.get_status().free_cargo, 18)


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
	var junk := simulation.get_junk()
	assert_gt(junk.size(), 0)
	await hands.move_to(part("Inventory/Shop/SellJunkButton"))
	assert_true(screen.slot_at(junk[0]).get_node("%JunkMark").visible)
	assert_false(cargo(0).get_node("%JunkMark").visible)
	await hands.click(part("Inventory/Shop/SellJunkButton"))
	assert_eq(simulation.get_status().free_cargo, junk.size())


func test_a_reroll_is_paid_and_its_result_shown() -> void:
	await open_screen(1, true)
	var price := simulation.get_reroll_price(cargo(0).address)
	var before := cargo(0).item.addons()[1].text
	await hands.click(cargo(0), MOUSE_BUTTON_RIGHT)
	await hands.click(part("ItemMenu/RerollButton"))
	await hands.click(part("Reroll/Addons").get_child(1).get_node("%Button"))
	assert_eq(credits(), RICH - price)
	assert_eq(part("Reroll/Result").text, "%s  →  %s" % [before, cargo(0).item.addons()[1].text])


func test_a_respec_asks_first_and_its_points_can_be_spent() -> void:
	await open_screen(0, true, 10)
	await hands.click(part("TalentsTab"))
	await hands.click(part("Talents/RespecButton"))
	assert_eq(credits(), RICH)
	await hands.click(part("Question/YesButton"))
	assert_eq(credits(), RICH - simulation.get_respec_price())
	var points := simulation.get_status().talent_points
	await hands.click(screen.find_child("Gunnery", true, false).button)
	assert_eq(simulation.get_talents()[0].rank, 1)
	assert_eq(part("PointsBadge").text, str(points - 1))
