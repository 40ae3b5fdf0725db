extends MenuCase
## The choice of a ship at New game.


func test_the_chosen_ship_flies_with_the_kit_that_was_shown() -> void:
	await open_title()
	await press("NewGame")
	await press("Ox")
	await hands.move_to(part("Needle"))
	assert_eq(part("ManoeuvreTitle").text, tr("manoeuvre.needle"), "the one under the mouse")
	await hands.move_to(part("Start"))
	assert_eq(part("ManoeuvreTitle").text, tr("manoeuvre.ox"))
	var kit := part("Kit").get_children().map(func(row): return row.get_node("Text").text)
	await press("Start")
	assert_eq(simulation.get_status().ship, &"ox")
	for slot in SlotAddress.WEAPON_SLOTS:
		assert_eq(simulation.get_item(SlotAddress.of(SlotAddress.WEAPON, slot)).title(), kit[slot])


func test_a_pad_reaches_every_ship_and_each_fits_the_smallest_window() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	for language in [&"en", &"pl"]:
		Options.set_choice(&"language", language)
		await open_title()
		await press("NewGame")
		var room := part("Window").get_global_rect()
		assert_true(Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(room), str(room))
		var packs: Control = part("Ticks").get_parent()
		assert_eq(
			packs.size.y, PackChoice.ROW_HEIGHT * PackChoice.MOST_ROWS, "it is at its tallest"
		)
		assert_eq(part("Tiles").get_child_count(), 8)
		for tile: ShipTile in part("Tiles").get_children():
			await PadWalk.to(hands, tile)
			await hands.pad_tap(JOY_BUTTON_A)
			assert_eq(part("Ships").chosen.to_pascal_case(), tile.name)
			assert_eq(part("Window").get_global_rect(), room, tile.name)


func test_the_first_ship_is_the_default() -> void:
	await open_title()
	await press("NewGame")
	await press("Start")
	assert_eq(simulation.get_status().ship, &"wayfarer")
	await play(Launch.survival(SEED))
	assert_eq(simulation.get_status().ship, &"wayfarer")


func test_an_unknown_ship_is_refused_by_name() -> void:
	var bare: Simulation = add(Simulation.new())
	bare.ship_id = &"dinghy"
	assert_true("dinghy" in bare.start(&""))
	assert_false(bare.is_playing())


func test_the_catalogue_lists_every_talent_and_ship() -> void:
	await open_title()
	await press("Extension")
	for list in ["TalentCards", "ShipCards"]:
		part(list).get_parent().get_parent().show()
		var file := "res://content/%ss.json" % list.trim_suffix("Cards").to_lower()
		var entries: Array = JSON.parse_string(FileAccess.get_file_as_string(file))
		await until(func(): return part(list).get_child_count() == entries.size(), 1.0, list)
