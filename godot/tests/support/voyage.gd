class_name Voyage
## Takes an expedition along its chart by commands alone.

const LAST_STOP := 1000
const MOST_TRIES := 400


## Clears the stop, answers its event, and takes its prize and picks.
static func finish_stop(simulation: Simulation) -> void:
	for _try: int in MOST_TRIES:
		if simulation.expedition.get_run().ended:
			return
		if simulation.has_dialogue():
			var choices := simulation.get_dialogue().choices
			simulation.apply(choices[-1].command if choices else simulation.get_dialogue().close)
		elif simulation.can(GameCommand.bank_stake()):
			simulation.apply(GameCommand.bank_stake())
		elif not simulation.get_talent_offer().is_empty():
			Scenario.pick_talents(simulation, 1)
		elif simulation.can(GameCommand.jump(false, 0)):
			return
		else:
			for enemy: Ship in simulation.get_enemies():
				enemy.take_damage(Scenario.OVERKILL)
			simulation.harm_creatures(Scenario.OVERKILL)
			Scenario.clear_system(simulation)
			simulation.advance(10)
	push_error("Stop %d was never finished" % simulation.expedition.get_run().stop)


## Arrives at [param stop], counted from 1, unless the run ends first.
static func fly_to(simulation: Simulation, stop: int) -> void:
	stop = mini(stop, simulation.expedition.get_run().stops)
	while simulation.expedition.get_run().stop < stop:
		finish_stop(simulation)
		if not simulation.can(GameCommand.jump(false, 0)):
			return
		simulation.apply(GameCommand.jump(false, 0))


## Leaves the ship, all but destroyed, to the enemies of this stop.
static func perish(simulation: Simulation) -> void:
	for _try: int in MOST_TRIES:
		if simulation.expedition.get_run().ended:
			return
		if simulation.get_status().cleared:
			fly_to(simulation, simulation.expedition.get_run().stop + 1)
			continue
		var ship := simulation.get_player()
		ship.take_damage(ship.get_shield() + ship.get_hull() * 0.9)
		ship.steer(ship.position.direction_to(simulation.get_contacts().positions[0]), Vector2.ZERO)
		simulation.advance(30)
	push_error("The ship was never destroyed")


## Takes away the mark that a script's harm has put on the run, so that it counts.
static func unmark(simulation: Simulation) -> void:
	Scenario.edit_save(simulation, r'"sandbox":\s*\Ktrue', "false")


## Clears the last stop as a player would have, with no mark.
static func win(simulation: Simulation) -> void:
	for _tick: int in Scenario.LONGEST_CLEAR_TICKS:
		if simulation.expedition.get_run().ended:
			return
		for enemy: Ship in simulation.get_enemies():
			enemy.take_damage(Scenario.OVERKILL)
		if simulation.get_enemies().all(func(enemy: Ship) -> bool: return enemy.get_hull() <= 0.0):
			unmark(simulation)
		simulation.advance(1)
	push_error("The run was never won")


## Leaves a run suspended at [param stop], flown with no scene round it.
static func suspend_at(case: TestCase, setup: ExpeditionSetup, stop: int) -> void:
	var rig: BareGame = case.add(BareGame.new())
	rig.simulation.records = true
	rig.simulation.start_expedition(setup)
	fly_to(rig.simulation, stop)
	ExpeditionStore.at(Session.saves.folder).keep(rig.simulation)
	rig.queue_free()
