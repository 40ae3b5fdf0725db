extends RefitCase
## Items move by drag and drop, and none is ever lost or doubled.


func test_every_pair_of_slots_with_room_in_the_cargo() -> void:
	await open_screen(9)
	_drop_on_every_pair()


func test_every_pair_of_slots_with_a_full_cargo() -> void:
	await open_screen(SlotAddress.CARGO_SLOTS)
	_drop_on_every_pair()


func test_a_drag_lights_slots_previews_the_change_and_fits_the_item() -> void:
	await open_screen(2)
	var serial := cargo(0).item.serial
	var gun := slot(SlotAddress.WEAPON, 1)
	await hands.carry(cargo(0), gun)
	assert_true(gun.is_lit())
	assert_false(slot(SlotAddress.MODULE, 1).is_lit())
	var rating := part("Inventory/StatSheet/Lines").get_child(0)
	assert_true(rating.get_node("%Change").text.begins_with("▲"))
	await hands.mouse_up()
	assert_eq(gun.item.serial, serial)
	assert_false(gun.is_lit())


func test_a_refused_drop_says_why_and_one_outside_does_nothing() -> void:
	await open_screen(2)
	await hands.drag(cargo(0), Vector2(2, 2))
	assert_false(part("Toast").visible)
	await hands.drag(cargo(0), slot(SlotAddress.MODULE, 1))
	var move := simulation.inventory.drag_command(
		cargo(0).address, SlotAddress.of(SlotAddress.MODULE, 1)
	)
	assert_true(part("Toast").visible)
	assert_eq(part("Toast/Reason").text, simulation.refusal(move))
	assert_eq(cargo(0).item.kind, &"laser")


func test_closing_loading_or_losing_focus_ends_a_drag() -> void:
	await open_screen(2)
	var lose_focus := screen.propagate_notification.bind(NOTIFICATION_APPLICATION_FOCUS_OUT)
	var load_game := func() -> void: Scenario.set_credits(simulation, 5)
	for interrupt: Callable in [lose_focus, load_game, screen.stack.clear]:
		await hands.carry(cargo(0), cargo(7))
		assert_true(get_viewport().gui_is_dragging())
		interrupt.call()
		await hands.mouse_up()
		assert_eq(screen.find_children("*", "DragPreview", true, false).size(), 0)
		assert_eq(simulation.get_item(cargo(0).address).kind, &"laser")
		assert_eq(simulation.get_item(cargo(7).address), null)


func test_hovering_clears_the_new_mark_and_sort_closes_gaps() -> void:
	await open_screen(2)
	assert_true(cargo(1).get_node("%NewMark").visible)
	await hands.move_to(cargo(1))
	assert_false(cargo(1).get_node("%NewMark").visible)
	await hands.drag(cargo(1), cargo(9))
	assert_eq(cargo(1).item, null)
	await hands.click(part("Inventory/Cargo/SortButton"))
	assert_eq(cargo(9).item, null)
	assert_ne(cargo(1).item, null)


func test_scrapping_pays_and_asks_first_for_a_legendary() -> void:
	await open_screen(9, false, 1000)
	Scenario.outdate_cargo(simulation, 8)
	var pay := simulation.shop.get_scrap_price(cargo(8).item)
	var purse := credits()
	await hands.drag(cargo(8), part("Inventory/ScrapZone"))
	assert_eq(credits(), purse + pay)
	await hands.drag(cargo(0), part("Inventory/ScrapZone"))
	await hands.tap(KEY_ESCAPE)
	assert_false(part("Question").visible)
	assert_ne(cargo(0).item, null)
	await hands.drag(cargo(0), part("Inventory/ScrapZone"))
	await hands.click(part("Question/YesButton"))
	assert_eq(cargo(0).item, null)


func test_a_locked_item_is_not_scrapped() -> void:
	await open_screen(5)
	await hands.click(cargo(4), MOUSE_BUTTON_RIGHT)
	await hands.click(part("ItemMenu/LockButton"))
	await hands.drag(cargo(4), part("Inventory/ScrapZone"))
	assert_true(cargo(4).item.locked)
	assert_eq(credits(), 0)


func _drop_on_every_pair() -> void:
	var serials := Scenario.serials_aboard(simulation)
	var addresses := Scenario.slots_aboard()
	var slots := addresses.map(screen.slot_at)
	var moves := 0
	# Refreshing the whole screen after each of some thousand moves would take half a minute.
	simulation.set_block_signals(true)
	for from: ItemSlot in slots:
		for to: ItemSlot in slots:
			var data: Variant = from._get_drag_data(Vector2.ZERO)
			if not to._can_drop_data(Vector2.ZERO, data):
				continue
			var serial := from.item.serial
			to._drop_data(Vector2.ZERO, data)
			moves += 1
			from.refresh()
			to.refresh()
			assert_eq(to.item.serial, serial)
			assert_eq(Scenario.serials_aboard(simulation), serials)
			for end: ItemSlot in [from, to]:
				if end.item and end.address.is_fitted():
					assert_eq(
						end.item.category == &"weapon", end.address.area == SlotAddress.WEAPON
					)
			# Moving it back gives the next pair an item to drag.
			from._drop_data(Vector2.ZERO, to.address)
			from.refresh()
			to.refresh()
	assert_gt(moves, 200)
