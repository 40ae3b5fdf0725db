extends MenuCase
## The replays that the game keeps, the viewer, and a halt on a real panic.

var viewer: ReplayViewer:
	get:
		return get_tree().current_scene as ReplayViewer


func test_a_simulation_records_only_when_asked() -> void:
	var bare: BareGame = add(BareGame.new())
	assert_eq(bare.start().get_recording(), null)


func test_the_hands_a_script_and_the_bot_are_all_recorded_paused_or_not() -> void:
	await play(Launch.new_game(SEED, &"", 15))
	await hands.key_down(KEY_D)
	await hands.mouse_down()
	await ticks(20)
	await hands.release_all()
	game.menus.pause()
	assert_true(simulation.apply(GameCommand.scrap(SlotAddress.of(SlotAddress.MODULE, 0))))
	simulation.get_enemies()[0].take_damage(5.0)
	simulation.autopilot = true
	simulation.advance(200)
	assert_gt(simulation.get_recording().get_ticks(), 220)
	assert_eq(simulation.get_recording().audit(), "")


func test_the_system_left_by_a_jump_and_the_one_left_by_quitting_are_kept() -> void:
	await open_game()
	await reach_wormhole()
	simulation.advance(30)
	simulation.apply(GameCommand.jump(false))
	assert_eq(_level_and_ticks(ReplayKeeper.LAST), [1, 30])
	simulation.advance(10)
	await open_title()
	assert_eq(_level_and_ticks(ReplayKeeper.PREVIOUS), [1, 30])
	assert_eq(_level_and_ticks(ReplayKeeper.LAST), [2, 10])


func test_a_panic_halts_the_game_and_leaves_a_replay_that_ends_with_the_fatal_tick() -> void:
	await open_game()
	simulation.advance(90)
	var fatal := simulation.get_recording().get_ticks() + 1
	simulation.sabotage()
	_advance_quietly(simulation, 5)
	assert_false(simulation.is_playing())
	assert_false(simulation.apply(GameCommand.sort()))
	assert_eq(part("Title").text, "The game has stopped")
	var path: String = part("Text").text.split("\n")[-1]
	assert_eq(path.get_base_dir(), OS.get_user_data_dir().path_join("replays"))
	await press("Cancel")
	assert_eq(saved(SaveStore.AUTOSAVE).status.seconds, 0.0)

	await _watch(path)
	_advance_quietly(viewer.simulation, fatal)
	assert_eq(viewer.simulation.get_playback().ticks, fatal)
	assert_eq(_notice("Text"), "An internal error stopped the game at tick %d." % fatal)


func test_the_viewer_plays_to_the_end_ignores_the_hands_and_saves_nothing() -> void:
	var path := _film(150)
	await _watch(path)
	await hands.key_down(KEY_W)
	assert_false(viewer.simulation.apply(GameCommand.sort()))
	await until(func() -> bool: return viewer.bar.over, 5.0, "the end")
	assert_eq(_notice("Title"), "The replay has ended")
	assert_eq(_button("Time").text, "0:02 / 0:02")
	assert_false(DirAccess.dir_exists_absolute(Session.saves.folder))
	await hands.tap(KEY_ESCAPE)
	await hands.tap(KEY_ENTER)
	assert_false(viewer.bar.over or get_tree().paused)
	assert_lt(_tick(), 20)


func test_the_bar_takes_the_mouse_the_keys_and_the_pad() -> void:
	await _watch(_film(3000))
	await hands.click(_button("Play"))
	var paused_at := _tick()
	await frames(5)
	await hands.click(_button("Step"))
	await hands.tap(KEY_F)
	await hands.pad_tap(JOY_BUTTON_X)
	await frames(5)
	assert_eq(_tick(), paused_at + 3)

	await hands.click(_button("Faster"))
	await hands.tap(KEY_PAGEDOWN)
	await hands.pad_tap(JOY_BUTTON_START)
	assert_eq(_button("Speed").text, "4×")
	assert_near(await _ticks_in_frames(20), 80, 4)
	for _press in 3:
		await hands.pad_tap(JOY_BUTTON_LEFT_SHOULDER)
	assert_near(await _ticks_in_frames(20), 10, 2)
	get_tree().unload_current_scene()
	assert_eq([Engine.physics_ticks_per_second, Engine.time_scale], [60, 1.0])


func test_the_viewer_stops_at_a_mismatch_and_names_its_tick() -> void:
	await _watch(_altered(_film(600)))
	viewer.simulation.advance(600)
	assert_eq(_notice("Text"), "At tick 71 the game went another way than in the recording.")
	assert_eq(_tick(), 120)


func test_a_headless_game_exits_with_0_only_for_a_replay_that_matches() -> void:
	var path := _film(100)
	var output := []
	for case: Array in [[path, 0, "REPLAY MATCHES"], [_altered(path), 1, "differs is 71"]]:
		var project := ProjectSettings.globalize_path("res://")
		var arguments := ["--headless", "--path", project, "--", "--replay", case[0]]
		assert_eq(OS.execute(OS.get_executable_path(), arguments, output, true), case[1])
		assert_true(case[2] in output[-1] and "ERROR" not in output[-1], output[-1])


func _film(length: int) -> String:
	var bare: BareGame = add(BareGame.new())
	bare.simulation.records = true
	bare.simulation.autopilot = true
	bare.simulation.running = false
	bare.start(15).advance(length)
	var path := ReplayKeeper.folder().path_join("test.json")
	assert_eq(bare.simulation.get_recording().write(path), "")
	return path


## A copy in which the enemies' damage is halved after 70 ticks.
func _altered(path: String) -> String:
	var orders := '"commands":[{"after":70,"command":{"assist":0.5}}],"checksums"'
	var commands := RegEx.create_from_string(r'(?s)"commands":.*?"checksums"')
	write_file(path + ".altered", commands.sub(FileAccess.get_file_as_string(path), orders))
	return path + ".altered"


func _watch(path: String) -> void:
	ReplayViewer.open(path)
	await arrive()


## The panic is logged, which would fail the test.
func _advance_quietly(doomed: Simulation, length: int) -> void:
	Engine.print_error_messages = false
	doomed.advance(length)
	Engine.print_error_messages = true


func _level_and_ticks(file: String) -> Array:
	var trial: Simulation = add(Simulation.new())
	trial.running = false
	assert_eq(trial.watch(ReplayKeeper.folder().path_join(file)), "")
	var level := trial.get_status().level
	trial.advance(1000)
	assert_true(ReplayOutcome.new(trial).matches, file)
	return [level, trial.get_playback().ticks]


func _ticks_in_frames(count: int) -> int:
	var before := _tick()
	await frames(count)
	return _tick() - before


func _tick() -> int:
	return viewer.simulation.get_playback().tick


func _button(title_of: String) -> Control:
	return viewer.bar.get_node("%" + title_of)


func _notice(label: String) -> String:
	return viewer.screens.top().get_node("%" + label).text
