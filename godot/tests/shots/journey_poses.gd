extends Poser
## The choice of route, and each goal on arrival and as the autopilot plays it.

const GOALS: Array[StringName] = [
	&"bounty",
	&"siege",
	&"escort",
	&"salvage",
	&"stronghold",
	&"raid",
	&"war",
	&"sabotage",
	&"ambush",
	&"crossfire",
	&"last_stand",
	&"headhunt",
	&"firestorm",
	&"guardian",
]
const CREDITS := 1_000_000
const ARRIVAL_SECONDS := 3.0
const PLAYED_SECONDS := 7.0


func poses() -> Dictionary[String, Callable]:
	var all: Dictionary[String, Callable] = {
		"routes_first": _routes.bind(1),
		"routes_guardian": _routes.bind(29),
		"routes_middle": _routes.bind(40),
		"routes_late": _routes.bind(905),
		"routes_convoy": _convoy.bind(CREDITS),
		"routes_convoy_too_dear": _convoy.bind(0),
		"goal_arrival": _arrive_at.bind(&"escort"),
		"goal_failed": _failed,
		"goal_reward": _reward,
	}
	for goal: StringName in GOALS:
		all["goal_" + goal] = _play.bind(goal)
	return all


func _routes(level: int, credits := 0) -> void:
	await open_game(level)
	await reach_wormhole()
	Scenario.set_credits(simulation, credits)
	await arrive()
	await hands.tap(KEY_E)
	assert_eq(top(), "JumpDialog")


func _convoy(credits: int) -> void:
	await _routes(290, credits)
	await hands.tap(KEY_PAGEDOWN)


func _arrive_at(goal: StringName) -> void:
	await open_game(Goals.level_of(goal, SEED))


func _play(goal: StringName) -> void:
	await _arrive_at(goal)
	Goals.begin(simulation)
	simulation.running = true
	simulation.autopilot = true
	await skip(PLAYED_SECONDS)


func _failed() -> void:
	await _arrive_at(&"bounty")
	Goals.begin(simulation)
	Goals.run_out_the_clock(simulation)
	await arrive()


func _reward() -> void:
	await _routes(40)
	await hands.tap(KEY_2)
	await arrive()
	simulation.running = true
	await skip(ARRIVAL_SECONDS)
	Scenario.clear_system(simulation)
