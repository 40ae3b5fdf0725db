extends RefitCase
## The refit screen and its tooltips fit the smallest window in both languages.

const MOST_CREDITS := 999_999_999_999_999
## A card that is too tall leaves out its lesser parts, one every other frame.
const FRAMES_TO_SHRINK := 16


func after_each() -> void:
	TranslationServer.set_locale("en")
	Options.device.kind = InputDevice.Kind.MOUSE


func test_it_fits_at_level_1() -> void:
	await _check_level(1)


func test_it_fits_at_level_1000() -> void:
	await _check_level(1000)


func test_it_fits_at_the_cap_of_credits() -> void:
	await open_screen(SlotAddress.CARGO_SLOTS, true, 1000)
	Scenario.set_credits(simulation, MOST_CREDITS)
	assert_eq(credits(), MOST_CREDITS)
	for language: String in ["en", "pl"]:
		TranslationServer.set_locale(language)
		Options.device.kind = InputDevice.Kind.KEYBOARD
		await frames(3)
		_assert_on_screen(part("Window"))
		part("Reroll").open_for(simulation, cargo(0).address)
		await frames(3)
		_assert_on_screen(part("Reroll").get_node("Centre/Panel"))
		part("Reroll").hide()


func test_every_greeting_of_every_trader_is_translated_and_fits() -> void:
	await open_screen(0, true)
	var shop: ShopPanel = part("Inventory/Shop")
	assert_gt(shop.traders.size(), 4)
	for language: String in ["en", "pl"]:
		TranslationServer.set_locale(language)
		await frames(2)
		for trader in shop.traders:
			shop.get_node("%Name").text = trader.title
			assert_eq(tr(trader.title) == trader.title, language == "en")
			for greeting in trader.greetings:
				assert_eq(tr(greeting) == greeting, language == "en")
				shop.get_node("%Speech").text = tr(greeting)
				await frames(2)
				_assert_on_screen(part("Window"))


func test_the_fitted_item_has_a_card_where_there_is_room_and_a_note_where_not() -> void:
	await open_screen(3)
	await hands.move_to(cargo(2))
	assert_false(part("Tooltip/FittedCard").visible)
	var notes := part("Tooltip/Card/Notes").get_children()
	assert_true(notes.any(func(note: Label) -> bool: return note.text.begins_with("Compared")))
	await hands.resize_window(Vector2i(1920, 1080))
	await hands.move_to(cargo(1))
	await hands.move_to(cargo(2))
	assert_true(part("Tooltip/FittedCard").visible)


func test_a_large_window_labels_every_slot_and_a_label_drags_its_item() -> void:
	await open_screen(3, true)
	var offer := slot(SlotAddress.SHOP, 0)
	assert_eq(offer.label.get_node("%Name").text, offer.item.title())
	assert_false(cargo(0).label.visible)
	await hands.resize_window(Vector2i(1600, 900))
	await frames(3)
	assert_gt(part("Window").size.x, 1400.0)
	assert_true(get_viewport().get_visible_rect().encloses(part("Window").get_global_rect()))
	var weapon := slot(SlotAddress.WEAPON, 1)
	var serial := cargo(0).item.serial
	await hands.drag(cargo(0).label, weapon.label)
	assert_eq(weapon.item.serial, serial)
	assert_eq(weapon.label.get_node("%Headline").text, weapon.item.headline())
	await hands.resize_window(Options.LEAST_WINDOW)
	await frames(3)
	_assert_on_screen(part("Window"))


func test_an_items_rarity_agrees_with_its_category_in_polish() -> void:
	await open_screen(1)
	TranslationServer.set_locale("pl")
	assert_eq(cargo(0).item.grade_title(), "Legendarna broń")


func test_the_longest_comparison_fits() -> void:
	await open_screen(SlotAddress.CARGO_SLOTS, true, 1000)
	for index: int in SlotAddress.WEAPON_SLOTS:
		simulation.move_item(cargo(index * 5).address, SlotAddress.of(SlotAddress.WEAPON, index))
	Scenario.edit_save(simulation, r'(?s)"weapons": \[.*?"perk": \K"storm_coil"', '"sunfire"')
	for language: String in ["en", "pl"]:
		TranslationServer.set_locale(language)
		for index: int in SlotAddress.CARGO_SLOTS:
			await hands.move_to(cargo(index))
			await frames(FRAMES_TO_SHRINK)
			_assert_on_screen(part("Tooltip/Card"))


func _check_level(level: int) -> void:
	await open_screen(SlotAddress.CARGO_SLOTS, true, level)
	for language: String in ["en", "pl"]:
		TranslationServer.set_locale(language)
		for tab: int in [RefitScreen.TALENTS, RefitScreen.INVENTORY]:
			screen.show_tab(tab)
			await frames(3)
			_assert_on_screen(part("Window"))
		for hovered: ItemSlot in [cargo(0), cargo(2), cargo(19), slot(SlotAddress.SHOP, 5)]:
			await hands.move_to(hovered)
			await frames(FRAMES_TO_SHRINK)
			assert_true(part("Tooltip").visible)
			for card: Control in [part("Tooltip/Card"), part("Tooltip/FittedCard")]:
				if card.visible:
					_assert_on_screen(card)
					for clear: Control in [hovered, part("Inventory/StatSheet")]:
						assert_false(card.get_global_rect().intersects(clear.get_global_rect()))


func _assert_on_screen(control: Control) -> void:
	var area := control.get_global_rect()
	assert_true(
		Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(area), "%s at %s" % [control.name, area]
	)
