extends Poser
## A Hive from its beacon to its stake, and Survival from its page to its end.

const CALM_SECONDS := 5.0
const CROWDED_ROUND := 10


func poses() -> Dictionary[String, Callable]:
	return {
		"hive_beacon": _beacon,
		"hive_wake": _wake,
		"hive_round": _round,
		"hive_choice": _choice,
		"hive_codex": _codex,
		"survival_menu": _menu,
		"survival_records": _records,
		"survival_shop": _shop,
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
	HiveScenario.end_rest(game)
	await hands.tap(KEY_ESCAPE)
	await press("MainMenu")
	await press("Survival")


func _records() -> void:
	await _menu()
	await press("Records")


func _shop() -> void:
	await play(Launch.survival(SEED))
	_play_rounds(4)
	await meet("DraftScreen")
	await hands.tap(KEY_1)


func _horde() -> void:
	await play(Launch.survival(SEED))
	_play_rounds(CROWDED_ROUND - 1)
	HiveScenario.end_rest(game)
	simulation.apply(GameCommand.assist(0.1))
	await skip(5.5)
	simulation.autopilot = true
	await skip(0.5)


func _end() -> void:
	for run: Array in [[&"anvil", &"purist", 1], [&"ox", &"reaper", 3], [&"needle", &"sapper", 8]]:
		var launch := Launch.survival(SEED)
		launch.ship = run[0]
		launch.kit = run[1]
		await play(launch)
		_play_rounds(run[2])
		HiveScenario.end_rest(game)
		Scenario.destroy(simulation, simulation.get_player())
	await meet("SurvivalEnding")


## Takes the first talent of each offer.
func _play_rounds(count: int) -> void:
	for _round_won: int in count:
		while not simulation.get_talent_offer().is_empty():
			simulation.apply(simulation.get_talent_offer()[0].learn)
		HiveScenario.end_rest(game)
		HiveScenario.win_round(simulation)
