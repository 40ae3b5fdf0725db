extends MenuCase
## Saving and loading through the screens, and when the game saves by itself.

const TOO_NEW := '{"format": "thousand-suns-save", "version": 99}'


func test_overwriting_loading_and_deleting_ask_first() -> void:
	await open_game()
	await _open_saves()
	await press("Slot1/Save")
	var first := saved(1).status.seconds
	simulation.advance(60)
	await press("Slot1/Save")
	await press("Cancel")
	assert_eq(saved(1).status.seconds, first)
	await press("Slot1/Save")
	await press("Confirm")
	assert_near(saved(1).status.seconds, first + 1.0)

	simulation.advance(60)
	await press("Slot1/Load")
	await press("Confirm")
	assert_near(simulation.get_status().seconds, first + 1.0)
	assert_eq(top(), "PauseMenu")
	assert_eq(saved(SaveStore.AUTOSAVE).status.seconds, 0.0, "a load leaves the autosave")

	await press("SaveLoad")
	await press("Slot1/Load")
	assert_eq(top(), "PauseMenu", "with nothing unsaved there is no question")
	await press("SaveLoad")
	await press("Slot1/Delete")
	assert_true(saved(1).exists)
	await press("Confirm")
	assert_false(saved(1).exists)
	assert_ne(focused(), "")


func test_an_unreadable_file_shows_its_cause_and_is_kept() -> void:
	write_file(save_path("slot-1.json"), "")
	write_file(save_path("slot-2.json"), TOO_NEW)
	await open_title()
	await press("SaveLoad")
	assert_eq(part("Slot1/Detail").text, "slot-1.json: the file is empty")
	assert_true("newer version" in part("Slot2/Headline").text)
	assert_true(part("Slot2/Load").disabled)
	assert_false(part("Slot3/Save").visible)
	assert_eq(FileAccess.get_file_as_string(save_path("slot-2.json")), TOO_NEW)


func test_an_unreadable_autosave_is_copied_before_it_is_replaced() -> void:
	write_file(save_path("auto.json"), TOO_NEW)
	await open_game()
	var files := DirAccess.get_files_at(Session.saves.folder)
	assert_eq(files.size(), 2)
	assert_eq(FileAccess.get_file_as_string(save_path(files[-1])), TOO_NEW)


func test_a_failed_write_is_told() -> void:
	write_file(Session.saves.folder, "a file where the folder should be")
	await open_game()
	assert_eq(part("Title").text, "The game could not be saved")
	await press("Cancel")
	await _open_saves()
	await press("Slot1/Save")
	assert_true("slot-1.json" in part("Text").text)
	await hands.tap(KEY_ESCAPE)
	await hands.tap(KEY_ESCAPE)
	for way_out in ["Exit", "MainMenu"]:
		await press(way_out)
		assert_eq(part("Confirm").text, "Leave anyway")
		await press("Cancel")
	game.notification(NOTIFICATION_WM_CLOSE_REQUEST)
	assert_eq(part("Confirm").text, "Leave anyway")


func test_a_clear_and_leaving_autosave() -> void:
	await open_game()
	Scenario.clear_system(simulation)
	assert_true(saved(SaveStore.AUTOSAVE).status.cleared)
	simulation.advance(60)
	var seconds := simulation.get_status().seconds
	await hands.tap(KEY_ESCAPE)
	await press("MainMenu")
	assert_eq(saved(SaveStore.AUTOSAVE).status.seconds, seconds)


func test_a_halted_game_says_so_and_is_not_saved() -> void:
	await open_game()
	simulation.advance(60)
	simulation.halted.emit()
	assert_eq(part("Title").text, "The game has stopped")
	assert_eq(game.saver.save_on_leaving(), "")
	await press("Cancel")
	assert_ne(title, null)
	assert_eq(saved(SaveStore.AUTOSAVE).status.seconds, 0.0)


func test_a_sandbox_is_apart_from_the_real_files_and_is_removed() -> void:
	await open_game()
	var folder := Session.settings_path.get_base_dir()
	assert_true(FileAccess.file_exists(folder.path_join("saves/auto.json")))
	assert_false(folder.begins_with(OS.get_user_data_dir()))
	Session.enter_sandbox()
	assert_false(DirAccess.dir_exists_absolute(folder))


func test_the_game_scene_on_its_own_never_autosaves() -> void:
	get_tree().change_scene_to_file(Session.GAME_SCENE)
	await get_tree().scene_changed
	Scenario.clear_system(simulation)
	assert_false(saved(SaveStore.AUTOSAVE).exists)


func _open_saves() -> void:
	await hands.tap(KEY_ESCAPE)
	await press("SaveLoad")
