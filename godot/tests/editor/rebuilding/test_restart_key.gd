@tool
extends "rebuilding_case.gd"
## The restart key in real game processes, which `restart_witness.gd` plays and reports on.

const Witness := preload("restart_witness.gd")
const OVERRIDES := "res://override.cfg"
const RUN_ARGUMENTS := "editor/run/main_run_args"

var _process_id := 0


func after_each() -> void:
	if _process_id > 0 and OS.is_process_running(_process_id):
		OS.kill(_process_id)
	EditorInterface.stop_playing_scene()
	for file: String in [OVERRIDES, Witness.BEFORE, Witness.GO, Witness.REFUSED, Witness.AFTER]:
		DirAccess.remove_absolute(file)


func test_a_players_game_goes_on_with_new_code_and_leaves_the_saves_alone() -> void:
	_plant_witness()
	var project := ProjectSettings.globalize_path("res://")
	_process_id = OS.create_instance(["--headless", "--path", project, "--", "--seed", "7"])
	var before := await _report(Witness.BEFORE)
	assert_true(before.saves.begins_with("user://"), "the player's own folder")

	break_the_code()
	write(Witness.GO, "")
	assert_eq((await _report(Witness.REFUSED)).state, before.state, "after the compile error")

	enlarge_stars()
	var after := await _restart(before)

	assert_near(after.star_radius, before.star_radius + 1.0, 0.001, "the new behaviour")
	assert_false(before.players_files.is_empty(), "an autosave")
	assert_eq(after.players_files, before.players_files)
	await until(func() -> bool: return not FileAccess.file_exists(after.settings), 30.0, "its end")


func test_a_sandbox_that_the_editor_started_stays_with_the_editor() -> void:
	_plant_witness()
	ProjectSettings.set_setting(RUN_ARGUMENTS, "--headless")
	# The editor takes the setting over at the end of a frame.
	await frames(2)
	EditorInterface.play_custom_scene("res://scenes/game/game.tscn")
	var before := await _report(Witness.BEFORE)

	var after := await _restart(before)

	assert_true(after.has_debugger, "the editor's debugger")
	await until(func() -> bool: return not EditorInterface.is_playing_scene(), 30.0, "its end")
	# The editor kills a game that it stops, which leaves that game's sandbox behind.
	DirAccess.remove_absolute(before.settings)
	DirAccess.remove_absolute(before.settings.get_base_dir())


func _plant_witness() -> void:
	write(OVERRIDES, '[autoload]\nWitness="%s"\n' % (Witness as Script).resource_path)


## Checks what holds for every restart, and returns the new process's report.
func _restart(before: Dictionary) -> Dictionary:
	write(Witness.GO, "")
	var after := await _report(Witness.AFTER)
	assert_ne(after.process, before.process)
	assert_gt(before.state.seconds, 0.0)
	assert_eq(after.state, before.state)
	assert_ne(after.saves, before.saves)
	assert_false(after.saves.begins_with("user://"), "the player's own folder")
	return after


func _report(file: String) -> Dictionary:
	await until(func() -> bool: return FileAccess.file_exists(file), PATIENCE_SECONDS, file)
	return JSON.parse_string(FileAccess.get_file_as_string(file))
