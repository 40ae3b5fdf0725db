class_name Goals
## Finds systems by their goals, and brings a game to a goal's moments.

const LAST_LEVEL := 1000
## From a site, which is within its reach and clear of what stands there.
const BESIDE := Vector2(0, 230)


## The first level from [param from] on whose first route has that goal.
static func level_of(goal: StringName, game_seed: String, from := 1) -> int:
	var generator := SystemGenerator.new()
	generator.seed = game_seed
	var level := from
	while level < LAST_LEVEL and generator.generate_level(level).goal.id != goal:
		level += 1
	generator.free()
	return level


## Puts the ship by the goal's place, and runs the tick in which that begins it.
static func begin(simulation: Simulation) -> void:
	var goal := simulation.journey.get_goal()
	if goal.subject:
		Scenario.move_ship(simulation, goal.place + BESIDE + Vector2(0, goal.ship_radius))
	simulation.advance(2)


## Leaves the running goal with no time.
static func run_out_the_clock(simulation: Simulation) -> void:
	Scenario.edit_save(simulation, r'"stage": "running",\s*"clock": \K[\d.]+', "9999")
	simulation.advance(1)
