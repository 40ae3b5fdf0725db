extends BenchTrial
## The real Survival scene with a horde packed round the ship, and the autopilot firing into it.

const COUNTS: Array[int] = [250, 500, 1000]
const RUNS: int = 5
## Not timed: the curtain lifts.
const SETTLING_FRAMES: int = 40
const FRAMES: int = 240


func measure() -> Dictionary[String, float]:
	var figures: Dictionary[String, float] = {}
	for count: int in COUNTS:
		var runs: Array[PackedFloat64Array] = []
		for _run: int in RUNS:
			runs.append(await _time_horde(count))
		var frames: PackedFloat64Array = steadied(runs)
		figures["swarm_%d_ms" % count] = mean(frames)
		figures["swarm_%d_p99_ms" % count] = percentile(frames, 0.99)
	return figures


func _time_horde(count: int) -> PackedFloat64Array:
	var launch: Launch = Launch.from_file(staged.path_join("swarm-%d.json" % count))
	launch.autopilot = true
	var simulation: Simulation = (await open_game(launch)).simulation
	var started: float = simulation.get_hive().seconds
	var times: PackedFloat64Array = await time_frames(SETTLING_FRAMES + FRAMES)
	var ticks: float = (simulation.get_hive().seconds - started) * Engine.physics_ticks_per_second
	if ticks < FRAMES or simulation.get_creature_count() != count:
		push_error("the horde did not stay in play while it was timed")
	return times.slice(SETTLING_FRAMES)
