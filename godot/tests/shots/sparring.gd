class_name Sparring
extends Poser
## Stages a fight with one kind of enemy in the real game. The player's ship cannot be hurt.

## The ship is put this far from an enemy that it is to meet in its own system.
const MEETING_DISTANCE := 520.0
const CIRCLING_DISTANCE := 380.0
## A boss is worn down by this share of its hull a tick.
const WEARING_SHARE := 0.02

var enemy: Ship
var keeps_talents := false


func poses() -> Dictionary[String, Callable]:
	return {}


func duel(kind: StringName, level: int, rank := Ship.NORMAL) -> void:
	await open_game(level)
	assert_eq(Trials.duel(simulation, kind, rank, level), "")
	await square_up(kind)


## Among the rest of the system of that level.
func meet_in_system(kind: StringName, level: int, seed_text := SEED) -> void:
	await play(Launch.new_game(seed_text, &"", level))
	simulation.running = false
	var met := first_of(kind)
	if assert_true(met != null, "system %d has a %s" % [level, kind]):
		var start := simulation.get_layout().start
		Scenario.move_ship(simulation, met.position.move_toward(start, MEETING_DISTANCE))
		await square_up(kind)


## Returns as the phase begins. Phases are counted from 0. Whatever shields the enemy is shot off.
func wear_down_to(phase: int) -> void:
	while is_instance_valid(enemy) and enemy.visible and enemy.get_phase() < phase:
		if enemy.get_interlude() == 0.0:
			enemy.take_damage(enemy.get_shield() + enemy.get_max_hull() * WEARING_SHARE)
			for part_ship: Ship in parts_of(enemy):
				if part_ship.is_shielding():
					part_ship.take_damage(Scenario.OVERKILL)
		await ticks(1)


## Destroys every enemy until one of that kind comes.
func clear_the_way_for(kind: StringName) -> void:
	var has_come := func() -> bool:
		enemy = first_of(kind)
		if enemy == null:
			for other: Ship in simulation.get_enemies():
				other.take_damage(Scenario.OVERKILL)
		return enemy != null
	await until(has_come, 60.0, kind)


## From now on the ship flies round the enemy, and holds its fire.
func circle() -> void:
	game.get_node(^"Space/FlightInput").process_mode = PROCESS_MODE_DISABLED
	simulation.stepped.connect(_steer_round)


func parts_of(host: Ship) -> Array[Ship]:
	return simulation.get_enemies().filter(func(ship: Ship) -> bool: return ship.get_host() == host)


func _steer_round() -> void:
	if is_instance_valid(enemy):
		var way := enemy.position - simulation.get_player().position
		var inward := way.normalized() * (way.length() / CIRCLING_DISTANCE - 1.0) * 2.0
		simulation.steer((way.normalized().orthogonal() * 0.4 + inward).limit_length(), way)
	else:
		simulation.steer(Vector2.ZERO, simulation.get_player().get_aim())


## Lets the game run, with the ship safe from harm. It loses its talents, which would win alone.
func square_up(kind := &"") -> void:
	if not keeps_talents:
		Scenario.edit_save(simulation, r'"talents":\s*\K\[[^]]*\]', "[]")
	await arrive()
	screens.clear()
	simulation.apply(GameCommand.assist(0.0))
	enemy = first_of(kind)
	simulation.running = true


func first_of(kind: StringName) -> Ship:
	for ship: Ship in simulation.get_enemies():
		if ship.kind == kind:
			return ship
	return null
