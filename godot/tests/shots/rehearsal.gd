extends Node
## Lets the autopilot play a system with no looks, to find its busiest moment.
##
## A fresh autopilot always plays a save out in the same way. So the rehearsal goes in short takes,
## each from a save, and the real game need repeat only the best one.

const MOST_TAKES := 12
const TAKE_SECONDS := 16.0
## The banner of a loaded game has gone by then.
const EARLIEST_SECONDS := 8.0
const TICKS_A_LOOK := 6
const SCRATCH_SLOT := 5
## The share of the bustle that is left at the next look.
const BUSTLE_KEPT := 0.6
## The share of the window, round the ship, in which an enemy is well in sight.
const SIGHT := 0.7
const KILL_BUSTLE := 4.0
const ENEMY_SCORE := 3.0
const BOSS_SCORE := 1000.0
## The ship is put this far from the boss that it is to meet.
const BOSS_DISTANCE := 650.0
const BOSS_TAKES := 2

## The kind of the boss that the moment must show, if any.
var boss := &""

var _bustle := 0.0
var _best_score := -1.0
var _best_seconds := 0.0


## Returns the game time of the moment, and leaves the save that leads to it in [param slot].
func find_busiest(launch: Launch, slot: int) -> float:
	var simulation := _begin(launch)
	if boss:
		var lair := _boss_in(simulation).position
		Scenario.move_ship(
			simulation, lair.move_toward(simulation.get_layout().start, BOSS_DISTANCE)
		)
	for _take: int in BOSS_TAKES if boss else MOST_TAKES:
		if simulation.get_status().cleared:
			break
		Session.saves.write(SCRATCH_SLOT, simulation)
		simulation = _begin(Launch.from_slot(SCRATCH_SLOT))
		if _play_take(simulation):
			Session.saves.write(slot, _begin(Launch.from_slot(SCRATCH_SLOT)))
	return _best_seconds


func _begin(launch: Launch) -> Simulation:
	var rig := BareGame.new()
	add_child(rig)
	var simulation := rig.simulation
	launch.begin(simulation, Session.saves)
	simulation.autopilot = true
	simulation.fight.shot_fired.connect(_stir.bind(1.0).unbind(5))
	simulation.fight.ship_hit.connect(_stir.bind(1.0).unbind(5))
	simulation.fight.ship_destroyed.connect(_stir.bind(KILL_BUSTLE).unbind(4))
	return simulation


## Returns whether the take holds the best moment so far.
func _play_take(simulation: Simulation) -> bool:
	var is_best := false
	var start := simulation.get_status().seconds
	for _look: int in roundi(TAKE_SECONDS * Engine.physics_ticks_per_second / TICKS_A_LOOK):
		_bustle *= BUSTLE_KEPT
		simulation.advance(TICKS_A_LOOK)
		var status := simulation.get_status()
		if status.cleared:
			break
		var score := _bustle + _score_in_sight(simulation)
		if (
			score > _best_score
			and status.seconds > start + EARLIEST_SECONDS
			and not status.destroyed
		):
			is_best = true
			_best_score = score
			_best_seconds = status.seconds
	return is_best


func _stir(amount: float) -> void:
	_bustle += amount


func _score_in_sight(simulation: Simulation) -> float:
	var size := get_window().size * SIGHT
	var sight := Rect2(simulation.get_player().position - size / 2.0, size)
	var score := 0.0
	for enemy: Ship in simulation.get_enemies():
		if sight.has_point(enemy.position):
			var is_star := enemy.kind == boss if boss else enemy.rank == Ship.BOSS
			score += BOSS_SCORE if is_star else ENEMY_SCORE
	return score


## One that comes last is waited for, and the rest are destroyed meanwhile.
func _boss_in(simulation: Simulation) -> Ship:
	for _tick: int in Scenario.LONGEST_CLEAR_TICKS:
		var enemies := simulation.get_enemies()
		var index := enemies.find_custom(func(enemy: Ship) -> bool: return enemy.kind == boss)
		if index >= 0:
			return enemies[index]
		for enemy: Ship in enemies:
			enemy.take_damage(Scenario.OVERKILL)
		simulation.advance(1)
	return null
