extends MenuCase
## Options apply at once, last, and survive a broken file.


func test_a_change_applies_at_once_and_is_written_a_little_later() -> void:
	await open_title()
	await press("Options")
	part("Language/Control").item_selected.emit(2)
	part("Shake/Control").grab_focus()
	await hands.tap(KEY_LEFT)
	assert_eq(tr("Options"), "Opcje")
	assert_eq(part("Shake/Value").text, "95%")
	assert_false(FileAccess.file_exists(Session.settings_path))
	await until(func(): return FileAccess.file_exists(Session.settings_path), 1.0, "the file")
	var reread := GameSettings.new()
	reread.path = Session.settings_path
	assert_eq(reread.read(), PackedStringArray())
	assert_eq(reread.get_choice(&"language"), "pl")
	assert_near(reread.get_number(&"shake"), 0.95)


func test_a_bad_field_falls_back_and_is_named() -> void:
	write_file(Session.settings_path, '{"shake": 7, "world_zoom": 1.25}')
	Options.open(Session.settings_path)
	await open_title()
	assert_eq(part("Text").text, "settings.json: shake: expected 0 to 1, found 7")
	assert_eq(Options.settings.get_number(&"shake"), 1.0)
	assert_eq(Options.settings.get_number(&"world_zoom"), 1.25)


func test_a_broken_file_still_starts_the_game() -> void:
	write_file(Session.settings_path, '{"shake": 0,5}')
	Options.open(Session.settings_path)
	await open_game()
	assert_true("line 1" in part("Text").text)
	await press("Cancel")
	assert_false(get_tree().paused)


func test_the_interface_scale_is_capped_by_the_window() -> void:
	Options.set_number(&"interface_scale", 2.0)
	assert_near(get_window().content_scale_factor, 1.2)
	get_window().size = Vector2i(2560, 1440)
	await frames()
	assert_near(get_window().content_scale_factor, 2.0)


func test_game_speed_slows_ticks_and_time_alike() -> void:
	Options.set_number(&"game_speed", 0.5)
	assert_eq(Engine.physics_ticks_per_second, 30)
	assert_eq(Engine.time_scale, 0.5)


func test_the_damage_assist_reaches_a_new_a_running_and_a_loaded_game() -> void:
	Options.set_number(&"enemy_damage", 0.5)
	await open_game()
	assert_eq(_assist_saved_in(1), 0.5)
	Options.set_number(&"enemy_damage", 0.25)
	assert_eq(_assist_saved_in(2), 0.25)
	game.begin(Launch.from_slot(1))
	assert_eq(_assist_saved_in(2), 0.25)


func _assist_saved_in(slot: int) -> float:
	game.saver.save(slot)
	var text := FileAccess.get_file_as_string(save_path("slot-%d.json" % slot))
	return JSON.parse_string(text).state.damage_assist
