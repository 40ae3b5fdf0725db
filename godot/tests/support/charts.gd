class_name Charts
## Finds a kind of stop on an expedition's chart, and takes a test's game there.

const SHIP := &"wayfarer"
const MOST_SEEDS := 50


## The simulation then moves by [code]advance[/code] alone.
static func embark(test: MenuCase, seed_text := MenuCase.SEED, heat := 0) -> void:
	await test.play(Launch.expedition(ExpeditionSetup.make(seed_text, SHIP, heat)))
	test.simulation.running = false


## Begins a run whose first sector has a stop of that kind, and finishes the stop before it.
## Returns the number of the way that leads there.
static func come_before(test: MenuCase, kind: StringName) -> int:
	await embark(test, _seed_with(test, kind))
	var simulation := test.simulation
	while true:
		Voyage.finish_stop(simulation)
		var graph := StopGraph.new(simulation.expedition.get_stops())
		var aim := _first_of(graph, kind)
		var ways := graph.through(aim).filter(func(stop): return stop.route >= 0)
		if ways[0] == aim:
			await test.arrive()
			return aim.route
		simulation.apply(GameCommand.jump(false, ways[0].route))
	return -1


static func arrive_at(test: MenuCase, kind: StringName) -> void:
	var route := await come_before(test, kind)
	test.simulation.apply(GameCommand.jump(false, route))
	await test.arrive()


## Takes the shield and [param share] of the hull.
static func batter(simulation: Simulation, share: float) -> void:
	var ship := simulation.get_player()
	ship.take_damage(ship.get_shield() + ship.get_max_hull() * share)


static func _seed_with(test: TestCase, kind: StringName) -> String:
	var rig: BareGame = test.add(BareGame.new())
	rig.queue_free()
	for number: int in range(1, MOST_SEEDS):
		rig.simulation.start_expedition(ExpeditionSetup.make(str(number), SHIP, 0))
		var stop := _first_of(StopGraph.new(rig.simulation.expedition.get_stops()), kind)
		if stop != null and stop.column < rig.simulation.expedition.get_sectors()[0].columns:
			return str(number)
	push_error("No first sector has a stop of the kind %s" % kind)
	return MenuCase.SEED


static func _first_of(graph: StopGraph, kind: StringName) -> StopView:
	var index := graph.here.column + 1
	while not graph.column(index).is_empty():
		for stop in graph.column(index):
			if stop.reachable and StopStyle.kind_of(stop) == kind:
				return stop
		index += 1
	return null
