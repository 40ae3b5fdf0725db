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


func test_each_stat_is_explained_and_its_sources_add_up() -> void:
	await open_screen(SlotAddress.CARGO_SLOTS, false, 1000)
	for index: int in SlotAddress.MODULE_SLOTS:
		simulation.move_item(cargo(index + 1).address, SlotAddress.of(SlotAddress.MODULE, index))
	simulation.move_item(cargo(0).address, SlotAddress.of(SlotAddress.WEAPON, 0))
	var kinds := {}
	for line in simulation.inventory.get_stat_sheet():
		var account := simulation.inventory.get_stat_account(line.id)
		assert_true(account.text.ends_with(".") and "{" not in account.text, account.text)
		var is_product := line.id == &"rating"
		var total := float(is_product)
		for source in account.sources:
			total = total * source.value if is_product else total + source.value
			kinds[source.kind] = true
			assert_ne(source.label, String(source.id), "it has a name")
		assert_near(total, line.value, absf(line.value) * 0.001 + 0.05, line.id)
	assert_true(kinds.has_all([&"ship", &"item", &"addons", &"talent"]), str(kinds))


func test_a_second_shield_says_why_it_adds_less() -> void:
	await open_screen(SlotAddress.CARGO_SLOTS)
	var shields := range(SlotAddress.CARGO_SLOTS).filter(
		func(index): return cargo(index).item.kind == &"shield"
	)
	for index: int in 2:
		simulation.move_item(
			cargo(shields[index]).address, slot(SlotAddress.MODULE, index + 1).address
		)
	var rows := part("Inventory/StatSheet/Lines").get_children()
	await hands.move_to(rows.filter(func(row): return row.id == &"shield")[0])
	await frames(2)
	var second: Label = part("StatTooltip/Sources").get_child(2).get_node("%Share")
	assert_true(second.is_visible_in_tree() and second.text.begins_with("60% of"), second.text)
	assert_true(part("StatTooltip/Note").visible)
	await hands.pad_tap(JOY_BUTTON_DPAD_DOWN)
	await frames(2)
	assert_eq(part("StatTooltip/Title").text, "Shield regen", "the pad goes on down the sheet")
	await hands.move_to(cargo(0))
	await frames(2)
	assert_false(part("StatTooltip").visible)
