extends RefitCase
## Rerolls, moving a perk, restocking, the junk filter, and the names of Legendary items.

const MENU := JOY_BUTTON_X


func after_each() -> void:
	TranslationServer.set_locale("en")
	Options.device.kind = InputDevice.Kind.MOUSE


func test_a_reroll_is_paid_and_then_declined_or_taken() -> void:
	await open_screen(1, true)
	var price := simulation.shop.get_reroll_price(cargo(0).address)
	var old := _addon(1)
	await _choose(cargo(0), "RerollButton")
	var button: Button = part("Reroll/Addons").get_child(1).get_node("%Button")
	await hands.click(button)
	assert_eq([credits(), part("Reroll/Old/Text").text], [RICH - price, old])
	await hands.click(part("Reroll/KeepButton"))
	assert_eq([_addon(1), cargo(0).item.offered_for()], [old, -1])
	await hands.click(button)
	var new: String = part("Reroll/New/Text").text
	await hands.click(part("Reroll/TakeButton"))
	assert_eq(_addon(1), new)
	assert_ne(new, old)


func test_a_reroll_left_open_waits_through_a_load_and_an_undocking() -> void:
	await open_screen(1, true)
	simulation.apply(GameCommand.offer_addon(cargo(0).address, 2))
	var new := cargo(0).item.offered_addon().text
	Scenario.set_credits(simulation, 0)
	simulation.apply(GameCommand.undock())
	await frames(3)
	await _choose(cargo(0), "RerollButton")
	await hands.click(part("Reroll/TakeButton"))
	assert_eq(_addon(2), new)


func test_two_items_exchange_perks_as_the_dialog_showed_and_keep_their_names() -> void:
	await _open_with_two_perks()
	var names := [cargo(0).item.own_name(), cargo(5).item.own_name()]
	await _choose(cargo(0), "PerkButton")
	await hands.click(part("PerkMove/Holders").get_child(0))
	var shown := [part("PerkMove/Own/PerkTitle").text, part("PerkMove/Other/PerkTitle").text]
	assert_eq(credits(), RICH)
	await hands.click(part("PerkMove/ExchangeButton"))
	assert_eq([cargo(0).item.perk().id, cargo(5).item.perk().id], [&"storm_coil", &"sunfire"])
	assert_eq([cargo(0).item.perk().title, cargo(5).item.perk().title], shown)
	assert_eq([cargo(0).item.own_name(), cargo(5).item.own_name()], names)
	assert_eq(credits(), RICH - simulation.shop.get_perk_move_price())


func test_a_perk_that_cannot_move_says_why() -> void:
	await open_screen(1, true)
	await _choose(cargo(0), "PerkButton")
	assert_true(part("Toast").visible and not part("PerkMove").visible)
	Scenario.set_cargo(simulation, 6)
	await _choose(cargo(0), "PerkButton")
	assert_eq(part("PerkMove/Reason").text, "Both items have the same perk")
	assert_true(part("PerkMove/ExchangeButton").disabled)


func test_restocking_replaces_the_goods_at_a_rising_price() -> void:
	await open_screen(0, true)
	var serial := slot(SlotAddress.SHOP, 0).item.serial
	var price := simulation.shop.get_restock_price()
	await hands.click(part("Inventory/Shop/RestockButton"))
	assert_eq(credits(), RICH - price)
	assert_ne(slot(SlotAddress.SHOP, 0).item.serial, serial)
	Scenario.set_credits(simulation, price)
	assert_true(part("Inventory/Shop/RestockButton").disabled)


func test_the_filter_is_off_until_chosen_and_then_scraps_what_is_picked_up() -> void:
	await open_screen(SlotAddress.CARGO_SLOTS, false, 600)
	assert_eq(part("Inventory/FilterButton").text, "Junk filter\nNot in use")
	await hands.click(part("Inventory/FilterButton"))
	await hands.click(part("JunkFilter/EpicButton"))
	assert_eq(part("Inventory/FilterButton").text, "Junk filter\nUp to Epic")
	var pay := []
	simulation.inventory.item_scrapped.connect(func(_kind, _title, _rarity, paid): pay.append(paid))
	Scenario.clear_system(simulation)
	simulation.advance(600)
	assert_gt(pay.size(), 0)
	assert_gt(pay.min(), 0)


func test_a_pad_alone_uses_every_service() -> void:
	await _open_with_two_perks()
	var presses := {
		part("Inventory/Shop/RestockButton"): [JOY_BUTTON_A],
		part("Inventory/FilterButton"): [JOY_BUTTON_A, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A],
	}
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	for button: Button in presses:
		await PadWalk.to(hands, button)
		await _tap(presses[button])
	assert_lt(credits(), RICH)
	assert_eq(simulation.inventory.get_junk_filter(), ItemView.COMMON)
	await PadWalk.to(hands, cargo(0))
	await _tap([MENU, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A])
	await _tap([JOY_BUTTON_A, JOY_BUTTON_A])
	assert_eq(cargo(0).item.perk().id, &"storm_coil")
	await _tap([MENU, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A, JOY_BUTTON_A])
	var new := cargo(0).item.offered_addon().text
	await _tap([JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A])
	assert_eq(_addon(0), new)


func test_a_legendary_card_has_its_own_name_and_its_kind_in_both_languages() -> void:
	await open_screen(2)
	var names := {}
	for language: String in ["en", "pl"]:
		TranslationServer.set_locale(language)
		await hands.move_to(cargo(1))
		assert_eq(part("Tooltip/Card/Title").text, cargo(1).item.title())
		await hands.move_to(cargo(0))
		names[language] = part("Tooltip/Card/Title").text
		assert_eq(part("Tooltip/Card/Kind").text, cargo(0).item.title())
	assert_true(" of " in names.en and " " in names.pl and not " of " in names.pl, str(names))


func test_the_dialogs_fit_the_smallest_window_with_the_wordiest_perks() -> void:
	await open_screen(SlotAddress.CARGO_SLOTS, true, 1000)
	TranslationServer.set_locale("pl")
	var perks := Array(Glossary.new().perks())
	perks.sort_custom(func(one, other): return one.text.length() > other.text.length())
	for index: int in 2:
		var first := r'(?s)"cargo":.*?"perk": \K"storm_coil"'
		Scenario.edit_save(simulation, first, '"%s"' % perks[index].id)
	simulation.apply(GameCommand.offer_addon(cargo(0).address, 0))
	for dialog: String in ["Reroll", "PerkMove", "JunkFilter"]:
		part(dialog).callv(
			"open_for", [simulation, cargo(0).address].slice(0, 1 if dialog == "JunkFilter" else 2)
		)
		if dialog == "PerkMove":
			var holders := part("PerkMove/Holders")
			holders.get_child(holders.get_child_count() - 3).pressed.emit()
		await frames(4)
		var area: Rect2 = part(dialog).get_node("Centre/Panel").get_global_rect()
		assert_true(
			Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(area), "%s %s" % [dialog, area]
		)
		part(dialog).hide()


func _open_with_two_perks() -> void:
	await open_screen(6, true)
	Scenario.edit_save(simulation, r'(?s)"cargo":.*?"perk": \K"storm_coil"', '"sunfire"')
	await frames(2)


func _choose(item: ItemSlot, entry: String) -> void:
	await hands.click(item, MOUSE_BUTTON_RIGHT)
	await hands.click(part("ItemMenu/" + entry))


func _tap(buttons: Array) -> void:
	for button: JoyButton in buttons:
		await hands.pad_tap(button)


func _addon(index: int) -> String:
	return cargo(0).item.addons()[index].text
