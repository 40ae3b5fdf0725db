class_name HiveScenario
## Brings a game to the moments of a Hive, as [Scenario] does for the rest.

const LEVEL := 10
const MOST_TICKS := 3000


## A new game whose first system has a Hive.
static func launch() -> Launch:
	var generator := SystemGenerator.new()
	generator.level = LEVEL
	while not generator.generate().has_hive:
		generator.seed = str(generator.seed.to_int() + 1)
	var found := Launch.new_game(generator.seed, &"", LEVEL)
	generator.free()
	return found


## Clears the system, and puts the ship beside the beacon.
static func reach_beacon(simulation: Simulation) -> void:
	Scenario.clear_system(simulation)
	var hive := simulation.get_hive()
	Scenario.move_ship(simulation, hive.position + Vector2.LEFT * hive.reach * 0.9)


## Destroys each egg as it is laid, until the round is won. It ends a rest first.
static func win_round(simulation: Simulation) -> void:
	if simulation.get_status().docked:
		simulation.apply(GameCommand.undock())
	var fought := simulation.get_hive().round
	for _tick: int in MOST_TICKS:
		if simulation.get_hive().round > fought:
			return
		simulation.harm_creatures(Scenario.OVERKILL)
		simulation.advance(1)
	push_error("The round was never won")


## Leaves Survival's draft and shop as they are, for the lull before the next round.
static func end_rest(game: Game) -> void:
	game.menus.reset()
	game.simulation.apply(GameCommand.undock())


## Loads the game again in the lull before this round. The Hive must be in a lull.
static func skip_to_round(simulation: Simulation, number: int) -> void:
	Scenario.edit_save(simulation, r'"stage": "lull",\s*"cleared": \K\d+', str(number - 1))
