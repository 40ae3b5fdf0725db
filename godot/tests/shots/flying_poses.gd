extends Poser
## Each ship in a fight, with a build of its own. Between them they carry all the weapons.

const LEVEL := 133
const DISTANCE := 330.0
## Long enough for the banner of a loaded game to go.
const CALM_SECONDS := 5.0
const FIGHT_TICKS := 106
## Particles move only while they are drawn.
const DRAWN_TICKS := 40
const MANOEUVRE_TICKS := 9
## The guns of each ship, and then its talents with their ranks.
const BUILDS := {
	wayfarer =
	[
		"tether gravity_orb",
		"rime flash_freeze:3 icicles:3 cold_snap:3 blizzard overcharge coolant:3"
	],
	needle =
	[
		"rail plasma",
		"target_painter weak_points:3 steady_aim:3 long_shot:3 flechettes razor_edge:3"
	],
	aegis =
	[
		"gatling arc_caster",
		"live_wire conductor:3 shock:3 ball_lightning:3 reactive_shield high_guard:3"
	],
	ox =
	["scatter blades", "ram_prow momentum:3 close_quarters:3 thick_prow:3 scrap_cannon bounties:3"],
	shade = ["disc mine_rack", "acid_rounds etching:3 acid_spill:3 eat_away:3 trapper dead_drop:3"],
	shepherd =
	["drone_bay laser", "escort_wing wisps:3 bombers:3 guardians:3 spool_up belt_feed:3"],
	salamander = ["flamer missile", "kindling flashover accelerant:3 ember_wake:3 pyre:3"],
	anvil =
	["mortar autocannon", "warhead wide_yield:3 chain_reaction:3 parting_gift:3 cluster_bombs"],
}


func poses() -> Dictionary[String, Callable]:
	var all: Dictionary[String, Callable] = {}
	for ship: String in BUILDS:
		all["flying_" + ship] = _fight.bind(ship)
		all["manoeuvre_" + ship] = _manoeuvre.bind(ship)
	all["flying_refit"] = _refit.bind("salamander")
	all["flying_low"] = _on_low.bind("salamander")
	return all


## The pose ends on its very moment.
func settle() -> void:
	pass


func _fight(ship: String, length := FIGHT_TICKS) -> void:
	await open_game(LEVEL)
	var picks := []
	for talent: String in BUILDS[ship][1].split(" "):
		for _rank in maxi(talent.get_slice(":", 1).to_int(), 1):
			picks.append(talent.get_slice(":", 0))
	Shipyard.build(simulation, ship, BUILDS[ship][0].split(" "), picks)
	Shipyard.join_crowd(simulation, DISTANCE)
	await arrive()
	screens.clear()
	simulation.running = false
	await skip(CALM_SECONDS)
	game.get_node("%Space/FlightInput").set_physics_process(false)
	simulation.running = true
	await _attack(length - DRAWN_TICKS)
	sparing = false
	await _attack(DRAWN_TICKS)


func _manoeuvre(ship: String) -> void:
	await _fight(ship, DRAWN_TICKS)
	assert_true(simulation.apply(GameCommand.manoeuvre()))
	await _attack(MANOEUVRE_TICKS)


func _on_low(ship: String) -> void:
	Options.set_choice(&"quality", &"low")
	await _fight(ship)


func _attack(length: int) -> void:
	for _tick in length:
		Shipyard.attack(simulation, Vector2(0.12, -0.2))
		await ticks(1)


func _refit(ship: String) -> void:
	await open_game(LEVEL)
	Shipyard.build(simulation, ship, BUILDS[ship][0].split(" "), [])
	await arrive()
	screens.clear()
	await hands.tap(KEY_I)
	await super.settle()
