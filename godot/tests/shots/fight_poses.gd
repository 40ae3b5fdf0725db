extends Poser
## The autopilot's fights. A seed always plays out the same way, so a rehearsal with no looks finds
## the busiest moment, and the real game is then run up to it.

const LEVELS: Array[int] = [1, 15, 100, 1000]
const REGIONS_FILE := "res://content/regions.json"
## A region's first systems are its emptiest.
const SYSTEMS_INTO_REGION := 8
const REHEARSAL_SECONDS := 150.0
## Played frame by frame before the picture, so that the camera and the effects catch up.
const RUN_UP_SECONDS := 6.0
## The share of the bustle that is left after a tick.
const BUSTLE_KEPT := 0.94
## The share of the window, round the ship, in which an enemy is well in sight.
const SIGHT := 0.7
const ENEMY_SCORE := 3.0
const BOSS_SCORE := 1000.0

var _bustle := 0.0


func poses() -> Dictionary[String, Callable]:
	var all: Dictionary[String, Callable] = {}
	for level: int in LEVELS:
		all["fight_%04d" % level] = _fight.bind(level)
	for region: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(REGIONS_FILE)):
		all["region_" + region.id] = _fight.bind(int(region.from_level) + SYSTEMS_INTO_REGION)
	return all


## The pose ends on its very moment.
func settle() -> void:
	pass


func _fight(level: int) -> void:
	var launch := Launch.new_game(SEED, &"", level)
	launch.autopilot = true
	var moment := _rehearse(launch)
	await play(launch)
	while _seconds_to(moment) > RUN_UP_SECONDS:
		simulation.advance(1)
	# Particles move only while they are drawn.
	await skip(_seconds_to(moment) - 1.0)
	await until(func() -> bool: return _seconds_to(moment) <= 0.0)


func _seconds_to(moment: float) -> float:
	return moment - simulation.get_status().seconds


## Returns the game time of the busiest moment.
func _rehearse(launch: Launch) -> float:
	var rig: BareGame = add(BareGame.new())
	var rehearsal := rig.simulation
	launch.begin(rehearsal, Session.saves)
	rehearsal.autopilot = true
	rehearsal.shot_fired.connect(_stir.bind(1.0).unbind(4))
	rehearsal.ship_hit.connect(_stir.bind(1.0).unbind(4))
	rehearsal.ship_destroyed.connect(_stir.bind(4.0).unbind(3))
	_bustle = 0.0
	var best := 0.0
	var moment := 0.0
	var status := rehearsal.get_status()
	while status.seconds < REHEARSAL_SECONDS and not (status.cleared or status.destroyed):
		var score := _bustle + _score_in_sight(rehearsal)
		if score > best:
			best = score
			moment = status.seconds
		_bustle *= BUSTLE_KEPT
		rehearsal.advance(1)
		status = rehearsal.get_status()
	rig.queue_free()
	# A little later, when the shots have left their muzzles.
	return moment + 0.1


func _stir(amount: float) -> void:
	_bustle += amount


func _score_in_sight(rehearsal: Simulation) -> float:
	var size := get_window().size * SIGHT
	var sight := Rect2(rehearsal.get_player().position - size / 2.0, size)
	var contacts := rehearsal.get_contacts()
	var positions := contacts.positions
	var score := 0.0
	for index: int in positions.size():
		if sight.has_point(positions[index]):
			score += BOSS_SCORE if contacts.ranks[index] == Ship.BOSS else ENEMY_SCORE
	return score
