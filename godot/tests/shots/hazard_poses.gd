extends Poser
## Each region's hazard as it warns and as it acts, the star's corona, props and the ships of goals.

const REGIONS_FILE := "res://content/regions.json"
## The ship waits this far outside a hazard.
const CLEARANCE := 90.0
const IN_VIEW := 240.0
const GOAL_SHIPS := {&"bounty": &"courier", &"siege": &"bulwark", &"stronghold": &"stronghold"}
const LEVEL_OF_PROPS := 5
const LAST_LEVEL_SEARCHED := 20
const MID_WARNING := 0.6
## Long enough for the ship's arrival and the banner to be over.
const CALM_SECONDS := 6.0
## Too short for the fight to break a prop.
const GLIMPSE_SECONDS := 1.5
const LONGEST_CYCLE_TICKS := 1200


func poses() -> Dictionary[String, Callable]:
	var all: Dictionary[String, Callable] = {}
	for region: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(REGIONS_FILE)):
		all["hazard_" + region.hazard] = _meet.bind(region.hazard, int(region.from_level), false)
		if region.hazard in ["fire_lily", "stalking_shadow"]:
			all["hazard_%s_warning" % region.hazard] = _meet.bind(
				region.hazard, int(region.from_level), true
			)
	for kind: StringName in [&"fuel_tank", &"brittle_rock"]:
		all["prop_" + kind] = _beside.bind(kind, LEVEL_OF_PROPS)
		all["prop_%s_burst" % kind] = _burst.bind(kind)
	for goal: StringName in GOAL_SHIPS:
		all["ship_" + GOAL_SHIPS[goal]] = func() -> void:
			await _beside(GOAL_SHIPS[goal], Goals.level_of(goal, SEED))
	all["hazard_corona_idle"] = _skim.bind(2, CLEARANCE)
	all["hazard_corona_feeding"] = _skim.bind(2, -CLEARANCE / 2.0)
	all["hazard_corona_blue_star"] = _skim.bind(52, -CLEARANCE / 2.0)
	all["hazard_corona_low"] = func() -> void:
		Options.set_choice(&"quality", &"low")
		await _skim(26, -CLEARANCE / 2.0)
	return all


## The pose ends on its very moment.
func settle() -> void:
	sparing = false
	await ticks(12)


func _meet(kind: StringName, level: int, warning: bool) -> void:
	await open_game(level)
	var hazard := _first_of(kind)
	var lane := Vector2.from_angle(hazard.rotation)
	var beside := lane * minf(hazard.length / 2.0, IN_VIEW)
	beside += lane.orthogonal() * (hazard.radius + CLEARANCE)
	var from_star := lane * 900.0 if hazard.position == Vector2.ZERO else Vector2.ZERO
	await _wait_at(hazard.position + beside + from_star)
	for _tick: int in LONGEST_CYCLE_TICKS:
		for one: HazardView in simulation.get_hazards():
			var is_due := absf(one.warning - MID_WARNING) < 0.1 if warning else one.active
			if one.kind == kind and is_due and _is_in_view(one):
				# A jet may have pushed the ship out of sight of its source.
				if warning:
					await _wait_at(one.position + Vector2.LEFT * IN_VIEW, 0.0)
				return
		await skip(1.0 / Engine.physics_ticks_per_second)
	assert_true(false, "%s acts" % kind)


func _skim(level: int, beyond_rim: float) -> void:
	await open_game(level)
	await _wait_at(Vector2.from_angle(0.3) * (_first_of(&"corona").radius + beyond_rim))


## In the first system from [param level] on that has one.
func _beside(kind: StringName, level: int) -> void:
	await open_game(level)
	if _ship(kind) == null and assert_true(level < LAST_LEVEL_SEARCHED, "a system has a " + kind):
		await _beside(kind, level + 1)
	else:
		await _wait_at(_ship(kind).position + Vector2.LEFT * IN_VIEW * 1.3, GLIMPSE_SECONDS)


func _burst(kind: StringName) -> void:
	await _beside(kind, LEVEL_OF_PROPS)
	_ship(kind).take_damage(Scenario.OVERKILL)


func _ship(kind: StringName) -> Ship:
	for ship: Ship in game.get_node(^"Space/Fleet").get_children():
		if ship.kind == kind:
			return ship
	return null


func _wait_at(place: Vector2, seconds := CALM_SECONDS) -> void:
	Scenario.move_ship(simulation, place)
	await arrive()
	screens.clear()
	simulation.apply(GameCommand.assist(0.0))
	simulation.running = true
	await skip(seconds)


func _is_in_view(hazard: HazardView) -> bool:
	var ship := simulation.get_player().position
	var end := hazard.position + Vector2.from_angle(hazard.rotation) * hazard.length
	var nearest := Geometry2D.get_closest_point_to_segment(ship, hazard.position, end)
	return nearest.distance_to(ship) < maxf(IN_VIEW, hazard.radius) + CLEARANCE


func _first_of(kind: StringName) -> HazardView:
	return simulation.get_hazards().filter(func(one: HazardView): return one.kind == kind)[0]
