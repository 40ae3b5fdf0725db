extends Sparring
## The great moments of a boss fight, a war, a wave, and fuel that bursts.

const LAST_SYSTEM := 1000
## Long enough for a system's banner and a boss's entrance to be over.
const CALM_SECONDS := 5.0
## Particles move only while they are drawn.
const DRAWN_SECONDS := 0.7


func poses() -> Dictionary[String, Callable]:
	return {
		"stage_entrance": _entrance,
		"stage_phase": _phase.bind(0.25),
		"stage_shielded": _phase.bind(5.0),
		"stage_part_lost": _part_lost,
		"stage_death": _death,
		"stage_several": _several,
		"stage_war": _war,
		"stage_wave": _wave,
		"stage_fuel": _fuel,
		"stage_eclipse": _eclipse,
		"stage_dawn": _dawn,
		"stage_ending": _ending,
	}


## The pose ends on its very moment.
func settle() -> void:
	pass


func _entrance() -> void:
	await meet_in_system(&"bellows", 165, SEED)
	await _watch(1.4)


func _phase(seconds: float) -> void:
	await duel(&"arbiter", 125)
	circle()
	await skip(CALM_SECONDS)
	await wear_down_to(1)
	await _watch(seconds)


func _part_lost() -> void:
	await duel(&"foundry", 45)
	await skip(CALM_SECONDS)
	parts_of(enemy)[0].take_damage(Scenario.OVERKILL)
	await _watch(0.6)


func _death() -> void:
	await meet_in_system(&"warden", 15)
	await skip(CALM_SECONDS)
	enemy.take_damage(Scenario.OVERKILL)
	await _watch(2.0)


func _several() -> void:
	await meet_in_system(&"phoenix", 890)
	for other: Ship in simulation.get_enemies():
		other.take_damage(1.0 if other.rank == Ship.BOSS else Scenario.OVERKILL)
	circle()
	await _watch(14.0)


func _war() -> void:
	await open_game(Goals.level_of(&"war", SEED, 200))
	var front := _front()
	Scenario.move_ship(simulation, front[0].position.lerp(front[1].position, 0.5) + Vector2(0, 180))
	await square_up()
	game.get_node(^"Hud").get_node(^"%Banner").make_way()
	await _watch(2.5)


## The two ships of different sides that are nearest to each other.
func _front() -> Array[Ship]:
	var pair: Array[Ship] = []
	var least := INF
	for one: Ship in simulation.get_enemies():
		for other: Ship in simulation.get_enemies():
			var gap := one.position.distance_to(other.position)
			if one.is_rival() and not other.is_rival() and gap < least:
				least = gap
				pair = [one, other]
	return pair


func _wave() -> void:
	await open_game(Goals.level_of(&"ambush", SEED))
	Scenario.move_ship(simulation, simulation.journey.get_goal().place)
	Options.set_number(&"world_zoom", 0.5)
	await square_up()
	var waves := []
	simulation.journey.wave_arrived.connect(waves.append)
	game.get_node(^"Hud").get_node(^"%Banner").make_way()
	await until(func() -> bool: return not waves.is_empty(), 30.0, "a wave")
	var camera: ChaseCamera = game.get_node(^"Space/Camera")
	camera.lean = (waves[0] - simulation.get_player().position) * 0.6
	camera.lead_response = 100.0
	await _watch(0.1)


func _fuel() -> void:
	await open_game(Goals.level_of(&"sabotage", SEED, 160))
	Scenario.move_ship(simulation, _tank().position + Vector2(380, 60))
	await square_up()
	await skip(CALM_SECONDS)
	_tank().take_damage(Scenario.OVERKILL)
	await _watch(0.3)


func _eclipse() -> void:
	await _call_the_eclipse()
	await _watch(1.7)


func _dawn() -> void:
	await _call_the_eclipse()
	circle()
	await skip(CALM_SECONDS * 2.0)
	enemy.take_damage(Scenario.OVERKILL)
	await _watch(6.0)


func _ending() -> void:
	await open_game(LAST_SYSTEM)
	FullCodex.fill(simulation)
	await arrive()
	Scenario.clear_system(simulation)
	await meet("EndingScreen", game.menus.dawn_seconds + 2.0)
	await _watch(CALM_SECONDS)


func _call_the_eclipse() -> void:
	await open_game(LAST_SYSTEM)
	await square_up()
	await skip(CALM_SECONDS)
	await clear_the_way_for(&"eclipse")


func _tank() -> Ship:
	var ships := game.get_node(^"Space/Fleet").get_children()
	return ships.filter(func(ship: Ship) -> bool: return ship.kind == &"fuel_tank")[0]


func _watch(seconds: float) -> void:
	var drawn := seconds if seconds < DRAWN_SECONDS * 3.0 else DRAWN_SECONDS
	await skip(seconds - drawn)
	sparing = false
	await ticks(roundi(drawn * Engine.physics_ticks_per_second))
