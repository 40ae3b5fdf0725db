extends BenchTrial
## The last level, from the first shot to the clear, with the autopilot's own time included.

const RUNS: int = 3
const MOST_FRAMES: int = 10_800


func measure() -> Dictionary[String, float]:
	var runs: Array[PackedFloat64Array] = []
	for _run: int in RUNS:
		runs.append(await _time_fight())
	var frames: PackedFloat64Array = steadied(runs)
	return {
		"fight_frames": frames.size(),
		"fight_median_ms": median(frames),
		"fight_p99_ms": percentile(frames, 0.99),
	}


func _time_fight() -> PackedFloat64Array:
	var simulation: Simulation = (await open_level(LAST_LEVEL)).simulation
	await simulation.fight.shot_fired
	await get_tree().process_frame
	var times: PackedFloat64Array = []
	while times.size() < MOST_FRAMES and not simulation.get_status().cleared:
		times.append(await time_frame())
	return times
