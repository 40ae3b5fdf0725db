extends BenchTrial
## In a window, with no shader cached: the slowest frame that the player sees after the first
## shot, the first kill and the first jump, and in a crowded fight, beside the usual frame.

const WATCHED_FRAMES: int = 30
const CROWDED_FRAMES: int = 600


func measure() -> Dictionary[String, float]:
	Options.set_flag(&"vsync", false)
	Options.set_choice(&"quality", &"low")
	var asked_at: int = Time.get_ticks_msec()
	var simulation: Simulation = await _enter_level(1)
	var figures: Dictionary[String, float] = {}
	figures["first_game_seconds"] = (Time.get_ticks_msec() - asked_at) / 1000.0
	figures["usual_frame_ms"] = median(await time_frames(WATCHED_FRAMES))
	figures["first_shot_ms"] = await _slowest_after(simulation.fight.shot_fired)
	figures["first_kill_ms"] = await _slowest_after(simulation.fight.ship_destroyed)
	while not simulation.get_status().wormhole_open:
		simulation.advance(WATCHED_FRAMES)
		await get_tree().process_frame
	await _wait_for(simulation.system_entered)
	var started: int = Time.get_ticks_usec()
	while Session.curtain.is_dark():
		await get_tree().process_frame
	figures["jump_dark_ms"] = (Time.get_ticks_usec() - started) / 1000.0
	figures["after_jump_ms"] = percentile(await time_frames(WATCHED_FRAMES), 1.0)
	await _enter_level(LAST_LEVEL)
	var crowded: PackedFloat64Array = await time_frames(CROWDED_FRAMES)
	figures["crowded_usual_ms"] = median(crowded)
	figures["crowded_p99_ms"] = percentile(crowded, 0.99)
	return figures


func _enter_level(level: int) -> Simulation:
	var game: Game = await open_level(level)
	while not Session.curtain.is_open():
		await get_tree().process_frame
	return game.simulation


func _slowest_after(moment: Signal) -> float:
	var own_frame: float = await _wait_for(moment)
	return maxf(own_frame, percentile(await time_frames(WATCHED_FRAMES), 1.0))


## Returns the time of the frame in which [param moment] came.
func _wait_for(moment: Signal) -> float:
	var seen: Array[bool] = [false]
	moment.connect(func(..._arguments: Array) -> void: seen[0] = true, CONNECT_ONE_SHOT)
	var took: float = 0.0
	while not seen[0]:
		took = await time_frame()
	return took
