class_name Tutor
## Brings a new game to the moment of one of its lessons.

## Those of flight, in an order in which one game can meet them all.
const LESSONS: Array[StringName] = [
	&"fly",
	&"shoot",
	&"energy",
	&"shield",
	&"hunt",
	&"manoeuvre",
	&"collect",
	&"fit",
	&"talent",
	&"dock",
	&"jump",
	&"cargo",
	&"ability",
]
const LONGEST_TICKS := 3000
const FIRST_CARGO := 0
## [method Scenario.set_cargo] puts an active Extension there.
const ACTIVE_CARGO := 3


## Plays from [param from], which must be due, until [param lesson] is.
static func reach(simulation: Simulation, lesson: StringName, from := &"fly") -> void:
	for index: int in range(LESSONS.find(from), LESSONS.find(lesson)):
		_lead_to(simulation, LESSONS[index + 1])


static func due(simulation: Simulation) -> StringName:
	var lesson := simulation.get_lesson(false)
	return lesson.id if lesson else &""


static func _lead_to(simulation: Simulation, lesson: StringName) -> void:
	match lesson:
		&"shoot":
			simulation.steer(Vector2(0.01, 0), Vector2.RIGHT)
		&"energy":
			_hold_triggers(simulation, true)
		&"shield":
			simulation.get_player().take_damage(simulation.get_player().get_shield())
		&"manoeuvre":
			simulation.get_enemies()[0].take_damage(1.0)
		&"collect":
			simulation.apply(GameCommand.manoeuvre())
			Scenario.destroy(simulation, simulation.get_enemies()[0])
		&"fit":
			Scenario.clear_system(simulation)
		&"talent":
			_fit(simulation, FIRST_CARGO, 1)
		&"dock":
			Scenario.pick_talents(simulation, 1)
		&"jump":
			Scenario.dock(simulation)
			simulation.apply(GameCommand.undock())
		&"cargo":
			Scenario.move_ship(simulation, simulation.get_layout().wormhole)
			simulation.apply(GameCommand.jump(false))
			Scenario.set_cargo(simulation, SlotAddress.CARGO_SLOTS)
		&"ability":
			_fit(simulation, ACTIVE_CARGO, 2)
			simulation.advance(LONGEST_TICKS)
			simulation.get_enemies()[0].take_damage(1.0)
	for _tick: int in LONGEST_TICKS:
		if due(simulation) == lesson:
			break
		simulation.advance(1)
	_hold_triggers(simulation, false)


static func _fit(simulation: Simulation, cargo: int, module: int) -> void:
	var from := SlotAddress.of(SlotAddress.CARGO, cargo)
	simulation.move_item(from, SlotAddress.of(SlotAddress.MODULE, module))


static func _hold_triggers(simulation: Simulation, held: bool) -> void:
	for weapon: Weapon in simulation.get_player().find_children("*", "Weapon", false, false):
		weapon.set_trigger(held)
