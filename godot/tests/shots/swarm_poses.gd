extends Poser
## A Hive from its beacon to its stake, and Survival from its page to its end.

const CALM_SECONDS := 5.0
const CROWDED_ROUND := 14


func poses() -> Dictionary[String, Callable]:
	return {
		"hive_beacon": _beacon,
		"hive_wake": _wake,
		"hive_round": _round,
		"hive_choice": _choice,
		"hive_codex": _codex,
		"survival_menu": _menu,
		"survival_horde": _horde,
		"survival_end": _end,
	}


func _beacon() -> void:
	await hands.move_to(get_window().size * 0.6)
	await play(HiveScenario.launch())
	HiveScenario.reach_beacon(simulation)
	await skip(CALM_SECONDS)


func _wake() -> void:
	await _beacon()
	await hands.tap(KEY_E)


func _begin(number: int) -> void:
	await _beacon()
	simulation.apply(GameCommand.wake_hive())
	HiveScenario.skip_to_round(simulation, number)


func _round() -> void:
	await _begin(6)
	simulation.autopilot = true
	await skip(11.2)


func _choice() -> void:
	await _begin(4)
	HiveScenario.win_round(simulation)
	await meet("HiveDialog")


func _codex() -> void:
	await _round()
	await hands.tap(KEY_ESCAPE)
	await press("Codex")
	await press("Swarm")


func _menu() -> void:
	await _end()
	await press("Again")
	await hands.tap(KEY_ESCAPE)
	await press("MainMenu")
	await press("Survival")


func _horde() -> void:
	await play(Launch.survival(SEED))
	HiveScenario.skip_to_round(simulation, CROWDED_ROUND)
	simulation.apply(GameCommand.assist(0.1))
	simulation.autopilot = true
	await skip(10.5)


func _end() -> void:
	await play(Launch.survival(SEED))
	for rounds: int in [1, 3, 2]:
		simulation.apply(GameCommand.retry())
		for _round_won: int in rounds:
			HiveScenario.win_round(simulation)
		Scenario.destroy(simulation, simulation.get_player())
	await meet("SurvivalEnding")
