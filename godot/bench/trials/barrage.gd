extends BenchTrial
## 10,000 shots through 40 moving ships: in the game, and in the baselines. The ways take
## turns, so that the machine's noise falls on all of them alike.

const ROUNDS: int = 5
## Not timed: the curtain lifts, and ships get their looks.
const SETTLING_FRAMES: int = 40


func measure() -> Dictionary[String, float]:
	var plan: BarragePlan = BarragePlan.new(staged.path_join("plan-10000.json"))
	var baselines: Dictionary[String, GDScript] = {
		"servers": ServersBaseline, "rigid": RigidBaseline, "nodes": NodesBaseline
	}
	var figures: Dictionary[String, float] = {"ours_hits": plan.hits}
	var ours: Array[PackedFloat64Array] = []
	var tenth: Array[PackedFloat64Array] = []
	var theirs: Dictionary[String, Array] = {"servers": [], "rigid": [], "nodes": []}
	for _round: int in ROUNDS:
		ours.append(await _time_game("barrage-10000.json", plan.ticks))
		tenth.append(await _time_game("barrage-1000.json", plan.ticks))
		await leave_game()
		for way: String in baselines:
			var baseline: Baseline = baselines[way].new(plan)
			add_child(baseline)
			theirs[way].append(await _time_ticks(plan.ticks))
			figures[way + "_hits"] = baseline.hits
			baseline.free()
	figures["ours_ms"] = mean(steadied(ours))
	figures["ours_1000_ms"] = mean(steadied(tenth))
	for way: String in theirs:
		figures[way + "_ms"] = mean(
			steadied(Array(theirs[way], TYPE_PACKED_FLOAT64_ARRAY, &"", null))
		)
	return figures


func _time_game(save: String, ticks: int) -> PackedFloat64Array:
	var game: Game = await open_game(Launch.from_file(staged.path_join(save)))
	var started: float = game.simulation.get_status().seconds
	var times: PackedFloat64Array = await _time_ticks(ticks)
	var played: float = game.simulation.get_status().seconds - started
	if roundi(played * Engine.physics_ticks_per_second) < ticks - 1:
		push_error("the game stood still while it was timed")
	return times


func _time_ticks(ticks: int) -> PackedFloat64Array:
	return (await time_frames(ticks)).slice(SETTLING_FRAMES)
