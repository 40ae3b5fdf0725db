extends BenchTrial
## In a window: the last level's fight on Low, between two spells of an empty scene.

const TURNS: int = 12
const EMPTY_FRAMES: int = 300
const FIGHT_FRAMES: int = 60
## Passed over between turns, so that the turns sample the whole fight.
const SKIPPED_TICKS: int = 300
## After a skip, the camera catches up and the skipped ticks' effects die down.
const SETTLING_FRAMES: int = 30


func measure() -> Dictionary[String, float]:
	Options.set_flag(&"vsync", false)
	Options.set_choice(&"quality", &"low")
	await leave_game()
	var empty: PackedFloat64Array = await _time_empty_scene()
	var simulation: Simulation = (await open_level(LAST_LEVEL)).simulation
	await simulation.fight.shot_fired
	await get_tree().process_frame
	var fight: PackedFloat64Array = []
	for _turn: int in TURNS:
		await time_frames(SETTLING_FRAMES)
		if simulation.get_status().cleared:
			break
		fight.append_array(await time_frames(FIGHT_FRAMES))
		simulation.advance(SKIPPED_TICKS)
	await leave_game()
	empty.append_array(await _time_empty_scene())
	return {"empty_frame_ms": median(empty), "low_fight_ms": median(fight)}


func _time_empty_scene() -> PackedFloat64Array:
	await time_frames(SETTLING_FRAMES)
	return await time_frames(EMPTY_FRAMES)
