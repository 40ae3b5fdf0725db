extends MenuCase
## Options apply at once, last, and survive a broken file.


func test_a_change_applies_at_once_and_is_written_a_little_later() -> void:
	await open_title()
	await press("Options")
	await hands.tap(KEY_LEFT)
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
	assert_eq(_notice()[0], "• shake: 7 is outside the range of 0 to 1.")
	assert_eq(Options.settings.get_number(&"shake"), 1.0)
	assert_eq(Options.settings.get_number(&"world_zoom"), 1.25)


func test_a_broken_file_still_starts_the_game() -> void:
	write_file(Session.settings_path, '{"shake": 0,5}')
	Options.open(Session.settings_path)
	await open_game()
	assert_true("line 1" in part("Text").text)
	await press("Cancel")
	assert_false(get_tree().paused)


func test_the_notice_is_in_the_players_language_and_the_file_is_kept() -> void:
	var text := '{"language": "pl", "bindings": {"fire_1": {"primary": "{least}", "pad": "pad_y"}}}'
	write_file(Session.settings_path, text)
	Options.open(Session.settings_path)
	await open_title()
	var line := '• bindings.fire_1.primary: nie ma klawisza ani przycisku o nazwie "{least}".'
	assert_eq(_notice()[0], line)
	assert_true("settings.kept-1.json" in _notice()[-1])
	assert_eq(InputMap.action_get_events(&"fire_1").map(InputNames.label), ["LPM", "Y"])
	Options.set_flag(&"hints", false)
	var kept := Session.settings_path.get_base_dir().path_join("settings.kept-1.json")
	await until(func(): return FileAccess.file_exists(kept), 1.0, "the kept file")
	assert_eq(FileAccess.get_file_as_string(kept), text)


func test_a_folder_in_the_files_place_still_starts_the_game() -> void:
	DirAccess.make_dir_recursive_absolute(Session.settings_path)
	Options.open(Session.settings_path)
	await open_title()
	assert_eq(_notice()[0], "• A folder stands where the settings file should be.")


func test_a_pad_reaches_changes_and_resets_every_option() -> void:
	await open_title()
	await press("Options")
	var visited := 0
	for page: Control in screens.top().tabs.get_children():
		for row: OptionRow in page.find_children("*", "OptionRow"):
			assert_true(row.control.has_focus(), row.name)
			assert_eq(part("Explanation").text, row.text)
			var before: Variant = _value_of(row.option)
			await hands.pad_tap(JOY_BUTTON_DPAD_LEFT)
			if _value_of(row.option) == before:
				await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
			assert_ne(_value_of(row.option), before, row.name)
			await hands.pad_tap(JOY_BUTTON_X)
			assert_eq(_value_of(row.option), before, row.name)
			await hands.pad_tap(JOY_BUTTON_DPAD_DOWN)
			visited += 1
		await hands.pad_tap(JOY_BUTTON_RIGHT_SHOULDER)
	assert_eq(visited, 27)
	assert_eq(screens.top().tabs.current_tab, 0, "the tabs go round")


func test_the_frame_cap_is_chosen_by_its_arrows() -> void:
	await open_title()
	await press("Options")
	await hands.tap(KEY_PAGEDOWN)
	var stepper := part("FrameCap/Control")
	await hands.click(stepper)
	assert_eq([Engine.max_fps, stepper.text], [30, "30 fps"])
	await hands.click(stepper.global_position + Vector2(20, 20))
	assert_eq([Engine.max_fps, stepper.text], [0, "No limit"])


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


func _notice() -> PackedStringArray:
	return part("Text").text.split("\n")


func _value_of(option: StringName) -> Array:
	var settings := Options.settings
	return [settings.get_choice(option), settings.get_flag(option), settings.get_number(option)]


func _assist_saved_in(slot: int) -> float:
	game.saver.save(slot)
	var text := FileAccess.get_file_as_string(save_path("slot-%d.json" % slot))
	return JSON.parse_string(text).state.damage_assist
