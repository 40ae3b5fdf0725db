extends MenuCase
## The list of saves: making, naming, loading and deleting them.


func test_overwriting_loading_and_deleting_ask_first() -> void:
	await _open_saves()
	await _save_as("Mine")
	var first := saved(1).status.seconds
	simulation.advance(60)
	await press("Overwrite")
	await press("Cancel")
	assert_eq(saved(1).status.seconds, first)
	await press("Overwrite")
	await press("Confirm")
	assert_eq(saved(1).name, "Mine")
	assert_near(saved(1).status.seconds, first + 1.0)

	simulation.advance(60)
	await press("Load")
	await press("Confirm")
	assert_near(simulation.get_status().seconds, first + 1.0)
	assert_eq(top(), "PauseMenu")
	assert_eq(saved(SaveStore.AUTOSAVE).status.seconds, 0.0, "a load leaves the autosave")

	await press("SaveLoad")
	await frames(2)
	await hands.double_click(part("Slot1"))
	await arrive()
	assert_eq(top(), "PauseMenu", "with nothing unsaved there is no question")
	await press("SaveLoad")
	await press("Slot1")
	await press("Delete")
	assert_true(saved(1).exists)
	await press("Confirm")
	assert_false(saved(1).exists)
	assert_eq(focused(), "Slot0")


func test_awkward_names_stay_plain_text_or_are_refused() -> void:
	await _open_saves()
	var names := ["Układ:01?", "../x", "[b]x", "", "Load"]
	for index in names.size():
		await _save_as(names[index])
		assert_eq(saved(index + 1).name, names[index])
	assert_eq(part("Slot3/Name").text, "[b]x")
	assert_eq(part("Slot4/Name").text, "Save 4")
	assert_false(part("Slot5/Name").can_auto_translate())
	var files := Array(DirAccess.get_files_at(Session.saves.folder))
	files.erase("profile.json")
	assert_eq(files.size(), names.size() + 2, "auto and order")

	await press("Rename")
	_type("x".repeat(300))
	assert_eq(part("Fault").text, "A name can have up to 60 characters.")
	await hands.tap(KEY_ENTER)
	assert_eq(top(), "SaveNameDialog")
	_type("x".repeat(60))
	await hands.tap(KEY_ENTER)
	assert_eq(saved(5).name, "x".repeat(60))
	await press("Rename")
	await hands.tap(KEY_ESCAPE)
	assert_eq(top(), "SaveScreen")


func test_a_pad_alone_saves_and_loads() -> void:
	await _open_saves()
	await _pad([JOY_BUTTON_A, JOY_BUTTON_A])
	assert_eq(focused(), "Slot1")
	await _pad([JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_RIGHT])
	assert_eq([focused(), part("Details/Name").text], ["Load", "Autosave"])
	await _pad([JOY_BUTTON_DPAD_LEFT])
	assert_eq(focused(), "Slot0")
	await _pad([JOY_BUTTON_DPAD_UP, JOY_BUTTON_A, JOY_BUTTON_A])
	assert_eq(top(), "PauseMenu")


func test_a_backup_undoes_an_overwrite() -> void:
	await _open_saves()
	await _save_as("")
	var first := saved(1).status.seconds
	simulation.advance(60)
	await press("Overwrite")
	await press("Confirm")
	await press("Backups")
	assert_eq(part("Rows").get_child_count(), 2, "a heading and a backup")
	await hands.tap(KEY_ESCAPE)
	assert_eq(focused(), "Slot1")
	await press("Backups")
	await press("Load")
	assert_eq(simulation.get_status().seconds, first)


func test_a_full_list_says_so() -> void:
	await open_game()
	for slot in SaveStore.NAMED_SLOTS:
		DirAccess.copy_absolute(save_path("auto.json"), save_path("slot-%d.json" % (slot + 1)))
	await hands.tap(KEY_ESCAPE)
	await press("SaveLoad")
	assert_eq(part("Rows").get_child_count(), 102, "a heading and the saves")
	await press("NewSave")
	assert_eq(part("Text").text, "The limit on saves is 100. Overwrite or delete one.")


func _open_saves() -> void:
	await open_game()
	await hands.tap(KEY_ESCAPE)
	await press("SaveLoad")


func _save_as(save_name: String) -> void:
	await press("NewSave")
	_type(save_name)
	await press("Confirm")


func _type(text: String) -> void:
	part("Name").text = text
	part("Name").text_changed.emit(text)


func _pad(buttons: Array[JoyButton]) -> void:
	for button in buttons:
		await hands.pad_tap(button)
		await frames(2)
