class_name Voyage
## Takes an expedition along its chart by commands alone.

const TO_THE_END := 1000
const MOST_TRIES := 200


## Clears the stop, answers its event, and takes its prize and picks.
static func finish_stop(simulation: Simulation) -> void:
	for _try: int in MOST_TRIES:
		if simulation.expedition.get_run().ended:
			return
		if simulation.has_dialogue():
			var choices := simulation.get_dialogue().choices
			simulation.apply(choices[-1].command if choices else simulation.get_dialogue().close)
		elif not simulation.get_talent_offer().is_empty():
			Scenario.pick_talents(simulation, 1)
		elif simulation.can(GameCommand.jump(false, 0)):
			return
		else:
			for enemy: Ship in simulation.get_enemies():
				enemy.take_damage(Scenario.OVERKILL)
			Scenario.clear_system(simulation)
			simulation.advance(10)
	push_error("Stop %d was never finished" % simulation.expedition.get_run().stop)


## Arrives at [param stop], counted from 1, unless the run ends first. The autopilot flies the
## first [param fight_ticks] of each stop on the way.
static func fly_to(simulation: Simulation, stop: int, fight_ticks := 0) -> void:
	while simulation.expedition.get_run().stop < stop:
		simulation.autopilot = fight_ticks > 0
		simulation.advance(fight_ticks)
		simulation.autopilot = false
		finish_stop(simulation)
		if not simulation.can(GameCommand.jump(false, 0)):
			return
		simulation.apply(GameCommand.jump(false, 0))
