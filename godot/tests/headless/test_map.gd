extends MenuCase
## The map of the system.


func test_it_opens_by_key_pad_and_menu_and_names_what_is_there_in_the_smallest_window() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	await open_game(15)
	await hands.tap(KEY_M)
	assert_eq([top(), get_tree().paused], ["MapScreen", true])
	for language in ["pl", "en"]:
		Options.set_choice(&"language", language)
		screens.top().refresh()
		await frames(3)
		_assert_it_fits()
	var names: Array = part("Names").written.keys().map(func(note): return note.title)
	for title_there in ["You", "The Natives", "The Warden"]:
		assert_eq(names.count(title_there), 1, title_there)
	assert_false("Wormhole" in names, "it is shut")
	var normals := simulation.get_contacts().ranks.count(Ship.NORMAL)
	var rows := part("Legend").get_children().map(func(row): return row.get_node("Name").text)
	assert_true("Enemy ×%d" % normals in rows, str(rows))
	await hands.tap(KEY_M)
	assert_eq(top(), "")

	await hands.pad_tap(JOY_BUTTON_LEFT_STICK)
	assert_eq(top(), "MapScreen")
	await hands.pad_tap(JOY_BUTTON_B)
	await hands.pad_tap(JOY_BUTTON_START)
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	await hands.pad_tap(JOY_BUTTON_A)
	assert_eq(top(), "MapScreen")
	await hands.pad_tap(JOY_BUTTON_B)
	assert_eq(top(), "PauseMenu")


func _assert_it_fits() -> void:
	assert_true(
		Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(part("Window").get_global_rect())
	)
	var taken := []
	for room: Rect2 in part("Names").written.values():
		assert_true(Rect2(Vector2.ZERO, part("Sheet").size).encloses(room))
		assert_false(taken.any(room.intersects))
		taken.append(room)
