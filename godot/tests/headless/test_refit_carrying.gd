extends RefitCase
## The keyboard and the pad move items by the same drag as the mouse, and reach everything.


func after_each() -> void:
	Options.device.kind = InputDevice.Kind.MOUSE


func test_a_pad_fits_an_item_and_the_previews_follow_the_focus() -> void:
	await open_screen(2)
	var serial := cargo(0).item.serial
	var gun := slot(SlotAddress.WEAPON, 1)
	await _walk_to(cargo(1))
	assert_eq(part("Tooltip/Card/Title").text, cargo(1).item.title())
	await _walk_to(cargo(0))
	await hands.pad_tap(JOY_BUTTON_A)
	assert_eq(_verbs(), ["Put down", "Put back"])
	await _walk_to(gun)
	await frames(15)
	assert_true(gun.get_global_rect().has_point(_previews()[0].global_position))
	var rating := part("Inventory/StatSheet/Lines").get_child(0)
	assert_true(rating.get_node("%Change").is_visible_in_tree())
	await hands.pad_tap(JOY_BUTTON_A)
	assert_eq(gun.item.serial, serial)
	assert_true(get_viewport().gui_is_drag_successful())
	assert_eq(_previews().size(), 0)
	assert_eq(_verbs(), ["Pick up", "Item menu", "Close"])


func test_the_keyboard_moves_an_item_and_the_mouse_can_finish_a_move() -> void:
	await open_screen(1)
	for key: Key in [KEY_ENTER, KEY_RIGHT, KEY_DOWN, KEY_ENTER, KEY_SPACE]:
		await hands.tap(key)
	assert_eq(cargo(6).item.kind, &"laser")
	await hands.click(cargo(13))
	assert_eq(cargo(13).item.kind, &"laser")
	assert_eq(cargo(6).item, null)
	assert_eq(_previews().size(), 0)
	assert_false(part("Pointer").visible)


func test_a_refused_item_stays_in_hand_and_cancel_returns_to_its_slot() -> void:
	await open_screen(1)
	await hands.pad_tap(JOY_BUTTON_A)
	await _walk_to(slot(SlotAddress.MODULE, 4))
	await hands.pad_tap(JOY_BUTTON_A)
	assert_true(part("Toast").visible)
	await _walk_to(part("Inventory/Cargo/SortButton"))
	await hands.pad_tap(JOY_BUTTON_A)
	assert_eq(_previews().size(), 1)
	await hands.pad_tap(JOY_BUTTON_B)
	assert_eq(_previews().size(), 0)
	assert_true(cargo(0).has_focus(true))


func test_whatever_interrupts_a_carry_leaves_no_icon_and_each_item_once() -> void:
	await open_screen(2)
	var interruptions: Array[Callable] = [
		hands.tap.bind(KEY_ESCAPE),
		hands.pad_tap.bind(JOY_BUTTON_RIGHT_SHOULDER),
		screen.stack.clear,
		screen.propagate_notification.bind(NOTIFICATION_APPLICATION_FOCUS_OUT),
		screen.set_focus_behavior_recursive.bind(Control.FOCUS_BEHAVIOR_DISABLED),
		func() -> void: Scenario.set_credits(simulation, 5),
		func() -> void: assert_true(simulation.apply(GameCommand.jump(false))),
	]
	Scenario.reach_wormhole(simulation)
	var serials := Scenario.serials_aboard(simulation)
	for by_mouse: bool in [true, false]:
		for interrupt in interruptions:
			screen.focus_behavior_recursive = Control.FOCUS_BEHAVIOR_INHERITED
			screen.stack.push(screen)
			screen.show_tab(RefitScreen.INVENTORY)
			await frames(2)
			if by_mouse:
				await hands.carry(cargo(0), cargo(5))
			else:
				cargo(0).grab_focus()
				await hands.pad_tap(JOY_BUTTON_A)
				await hands.pad_tap(JOY_BUTTON_DPAD_DOWN)
			assert_eq(_previews().size(), 1)
			await interrupt.call()
			await frames(2)
			await hands.release_all()
			assert_false(get_viewport().gui_is_dragging(), str(interrupt))
			assert_eq(_previews().size(), 0)
			assert_eq(simulation.get_item(cargo(0).address).kind, &"laser")
			assert_eq(Scenario.serials_aboard(simulation), serials)
		Scenario.reach_wormhole(simulation)
		serials = Scenario.serials_aboard(simulation)


func test_the_focus_reaches_everything_on_both_tabs() -> void:
	await open_screen(3, true, 10)
	for docked: bool in [true, false]:
		for _tab: int in 2:
			await hands.pad_tap(JOY_BUTTON_LEFT_SHOULDER)
			var routes := _routes()
			for control: Control in screen.find_children("*", "Control", true, false):
				if Pointer.can_focus(control):
					assert_true(control in routes, str(control.get_path()))
		simulation.apply(GameCommand.undock())


func test_a_pad_buys_by_the_menu_and_sells_in_the_zone() -> void:
	await open_screen(0, true)
	var item := slot(SlotAddress.SHOP, 0).item
	await _walk_to(slot(SlotAddress.SHOP, 0))
	await hands.pad_tap(JOY_BUTTON_X)
	await hands.pad_tap(JOY_BUTTON_A)
	assert_eq(cargo(0).item.serial, item.serial)
	await _walk_to(cargo(0))
	await hands.pad_tap(JOY_BUTTON_A)
	await _walk_to(part("Inventory/Shop/SellZone"))
	await hands.pad_tap(JOY_BUTTON_A)
	assert_eq(slot(SlotAddress.BUY_BACK, 0).item.serial, item.serial)


func test_dialogs_keep_the_focus_and_give_it_back() -> void:
	await open_screen(1, true)
	await hands.pad_tap(JOY_BUTTON_X)
	await _walk_to(part("ItemMenu/RerollButton"))
	await hands.pad_tap(JOY_BUTTON_A)
	assert_true(_routes().keys().all(part("Reroll").is_ancestor_of))
	await hands.pad_tap(JOY_BUTTON_A)
	assert_lt(credits(), RICH)
	await hands.pad_tap(JOY_BUTTON_B)
	assert_true(cargo(0).has_focus(true))
	await hands.pad_tap(JOY_BUTTON_A)
	await _walk_to(part("Inventory/ScrapZone"))
	await hands.pad_tap(JOY_BUTTON_A)
	assert_true(part("Question/NoButton").has_focus(true))
	await _walk_to(part("Question/YesButton"))
	await hands.pad_tap(JOY_BUTTON_A)
	assert_eq(cargo(0).item, null)
	assert_true(part("Inventory/ScrapZone").has_focus(true))


func test_the_menu_key_acts_on_the_slot_under_the_mouse() -> void:
	await open_screen(2)
	await hands.move_to(cargo(1))
	await hands.tap(KEY_F)
	await hands.tap(KEY_ENTER)
	assert_true(cargo(1).item.locked)


func _walk_to(target: Control) -> void:
	await PadWalk.to(hands, target)
	assert_true(target.has_focus(true), "the focus is on %s" % target.name)


func _routes() -> Dictionary:
	return PadWalk.routes_from(get_viewport().gui_get_focus_owner())


func _previews() -> Array[Node]:
	return get_tree().root.find_children("*", "DragPreview", true, false)


func _verbs() -> Array:
	var shown := part("Prompts").get_children().filter(func(row): return row.is_visible_in_tree())
	return shown.map(func(row): return row.get_node("Text").text)
