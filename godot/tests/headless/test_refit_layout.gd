extends RefitCase
## The refit screen and its tooltips fit the smallest window in both languages.


func after_each() -> void:
	TranslationServer.set_locale("en")


func test_it_fits_at_level_1() -> void:
	await _check_level(1)


func test_it_fits_at_level_1000() -> void:
	await _check_level(1000)


func _check_level(level: int) -> void:
	await open_screen(SlotAddress.CARGO_SLOTS, true, level)
	for language: String in ["en", "pl"]:
		TranslationServer.set_locale(language)
		for tab: int in [RefitScreen.TALENTS, RefitScreen.INVENTORY]:
			screen.open(tab)
			await frames(3)
			_assert_on_screen(part("Window"))
		for hovered: ItemSlot in [cargo(0), cargo(2), cargo(19), slot(SlotAddress.SHOP, 5)]:
			await hands.move_to(hovered)
			await frames(2)
			assert_true(part("Tooltip").visible)
			for card: Control in [part("Tooltip/Card"), part("Tooltip/FittedCard")]:
				if card.visible:
					_assert_on_screen(card)
					assert_false(card.get_global_rect().intersects(hovered.get_global_rect()))


func _assert_on_screen(control: Control) -> void:
	var area := control.get_global_rect()
	assert_true(
		Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(area), "%s at %s" % [control.name, area]
	)
