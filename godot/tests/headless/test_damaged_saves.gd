extends MenuCase
## Saves that cannot be loaded, or that name content which is missing.

const TOO_NEW := '{"format": "thousand-suns-save", "version": 99}'
const WORDS_IN_RUST := "../rust/extension/src/text/files.rs"


func test_continue_names_the_damage_offers_the_backup_and_keeps_the_file() -> void:
	await open_game(12)
	game.saver.autosave()
	var whole := FileAccess.get_file_as_bytes(save_path("auto.json"))
	var zeros := whole.duplicate()
	zeros.fill(0)
	for damage in [
		[PackedByteArray(), "The file is empty."],
		[whole.slice(0, 3000), "The file is cut short."],
		[zeros, "The file is empty."],
		[TOO_NEW.to_utf8_buffer(), "newer version"],
	]:
		FileAccess.open(save_path("auto.json"), FileAccess.WRITE).store_buffer(damage[0])
		await open_title()
		assert_eq(part("ContinueNote").text, "Unreadable save")
		await press("Continue")
		assert_true(damage[1] in part("Text").text, part("Text").text)
		assert_eq(part("Confirm").text, "Load the backup")
		await press("Confirm")
		assert_eq([simulation.get_status().level, top()], [12, "PauseMenu"])
		assert_eq(FileAccess.get_file_as_bytes(save_path("auto.json")), damage[0])


func test_continue_takes_no_older_save_in_place_of_a_damaged_one() -> void:
	await open_game()
	game.saver.save(1)
	write_file(save_path("slot-1.json"), "{")
	await open_title()
	await press("Continue")
	assert_true("It has no backup." in part("Text").text)
	await press("Cancel")
	assert_eq(top(), "MainMenu")


func test_the_list_shows_the_cause_and_the_detail_below_it() -> void:
	write_file(save_path("slot-1.json"), "")
	await open_title()
	await press("SaveLoad")
	assert_eq(part("Headline").text, "The file is empty.")
	assert_eq(part("Detail").text, "slot-1.json: the file is empty")
	assert_true(part("Load").disabled)
	assert_false(part("NewSave").visible)


func test_an_unreadable_autosave_is_copied_before_it_is_replaced() -> void:
	await open_game()
	game.saver.autosave()
	write_file(save_path("auto.json"), TOO_NEW)
	game.saver.autosave()
	assert_ne(saved(SaveStore.AUTOSAVE).status, null)
	assert_eq(FileAccess.get_file_as_string(save_path("auto.kept-1.json")), TOO_NEW)


func test_missing_content_is_told_once_and_so_is_its_return() -> void:
	await open_game()
	_replace_in_autosave('"weapon": "plasma"', '"weapon": "railgun"')
	await play(Launch.from_slot(SaveStore.AUTOSAVE))
	assert_true("missing: railgun (weapon)." in part("Text").text)
	game.saver.autosave()
	await play(Launch.from_slot(SaveStore.AUTOSAVE))
	assert_eq(top(), "PauseMenu")
	await press("SaveLoad")
	assert_eq(part("Missing").text, "Missing content: railgun (weapon)")

	_replace_in_autosave('"railgun"', '"gatling"')
	await play(Launch.from_slot(SaveStore.AUTOSAVE))
	assert_true(part("Text").text.begins_with("Back in the game: Gatling"))


func test_every_sentence_that_rust_says_of_a_save_has_its_polish() -> void:
	var path := ProjectSettings.globalize_path("res://").path_join(WORDS_IN_RUST)
	var sentence := RegEx.create_from_string(r'(?m)^(?!\s*//).*?"([A-Z].*?\.|\{name\} .*?)"')
	var polish := TranslationServer.find_translations("pl", true)
	for found in sentence.search_all(FileAccess.get_file_as_string(path)):
		var english := found.get_string(1)
		assert_true(polish.any(func(file): return file.get_message(english) != &""), english)
	assert_gt(assertions, 20, "sentences found")


func _replace_in_autosave(what: String, with: String) -> void:
	var path := save_path("auto.json")
	write_file(path, FileAccess.get_file_as_string(path).replace(what, with))
