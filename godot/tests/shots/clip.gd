extends Node
## Saves each frame of a few seconds round a fight's busiest moment, as numbered PNG files. User
## arguments: [code]--out DIR[/code] and [code]--language en|pl[/code].

const Arguments := preload("res://tests/support/arguments.gd")
const Rehearsal := preload("res://tests/shots/rehearsal.gd")
const LEVEL := 165
const SECONDS := 6.0
## Particles move only while they are drawn.
const WARM_UP_SECONDS := 0.7
const SLOT := 1

@onready var _stage := MenuCase.new()


func _ready() -> void:
	add_child(_stage)
	await _stage.frames()
	# Otherwise the first change of scene would free this one.
	get_tree().current_scene = null
	_stage.before_each()
	Options.set_choice(&"language", Arguments.value("--language", "en"))
	var start := await _begin_fight() - SECONDS / 2.0
	# Its clock would stand still, and the frames would never end.
	if not _stage.simulation.is_playing():
		print("FAILED the fight did not start")
		Exit.quit(1)
		return

	RenderingServer.render_loop_enabled = false
	await _play_until(start - WARM_UP_SECONDS)
	RenderingServer.render_loop_enabled = true
	await _play_until(start)
	var error := await _save_frames_until(start + SECONDS, Arguments.value("--out", "user://"))

	await _stage.after_each()
	await _stage.frames()
	print("SHOTS DONE" if error == OK else "FAILED " + error_string(error))
	Exit.quit()


## Returns the game time of its busiest moment.
func _begin_fight() -> float:
	var rehearsal: Rehearsal = _stage.add(Rehearsal.new())
	var moment := rehearsal.find_busiest(Launch.new_game(MenuCase.SEED, &"", LEVEL), SLOT)
	rehearsal.queue_free()
	var launch := Launch.from_slot(SLOT)
	launch.autopilot = true
	await _stage.play(launch)
	return moment


func _play_until(seconds: float) -> void:
	while _stage.simulation.get_status().seconds < seconds:
		await _stage.frames()


func _save_frames_until(seconds: float, folder: String) -> Error:
	while _stage.simulation.get_status().seconds < seconds:
		await RenderingServer.frame_post_draw
		var file := folder.path_join("%06d.png" % Engine.get_process_frames())
		var error := get_viewport().get_texture().get_image().save_png(file)
		if error != OK:
			return error
	return OK
