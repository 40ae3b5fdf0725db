class_name Scenario
## Brings a game to the state that a test starts from, by the means that a player has.

const OVERKILL := 1e12
const TICKS_A_STEP := 5
const MOST_STEPS := 4000


## A started game with no scenery, which moves only by [method Simulation.advance].
static func bare_game(test: TestCase, level := 1, game_seed := "1") -> Simulation:
	var generator: SystemGenerator = test.add(SystemGenerator.new())
	generator.level = level
	generator.seed = game_seed
	var simulation := Simulation.new()
	simulation.system_generator = generator
	simulation.running = false
	test.add(simulation)
	simulation.ship_appeared.connect(_attach_ship.bind(simulation))
	simulation.start(&"")
	return simulation


## Destroys every enemy, those that arrive meanwhile too.
static func clear_system(simulation: Simulation) -> void:
	for _step: int in MOST_STEPS:
		if simulation.get_status().cleared:
			return
		for enemy: Ship in simulation.get_enemies():
			enemy.take_damage(OVERKILL)
		simulation.advance(TICKS_A_STEP)
	push_error("The system was never cleared")


## Clears the system and flies to where the ship may dock.
static func reach_haven(simulation: Simulation) -> void:
	clear_system(simulation)
	var may_dock := func() -> bool: return simulation.can(GameCommand.dock())
	fly(simulation, simulation.get_layout().haven, may_dock)


static func dock(simulation: Simulation) -> void:
	reach_haven(simulation)
	simulation.apply(GameCommand.dock())


## Flies towards [param target] until [param has_arrived] returns true.
static func fly(simulation: Simulation, target: Vector2, has_arrived: Callable) -> void:
	for _step: int in MOST_STEPS:
		if has_arrived.call():
			simulation.steer(Vector2.ZERO, Vector2.RIGHT)
			return
		var course := simulation.get_player().position.direction_to(target)
		# A slant makes the ship slide round whatever is in its way.
		simulation.steer(course.rotated(0.2), course)
		simulation.advance(TICKS_A_STEP)
	push_error("The ship never reached %s" % target)


## The 27 slots of the ship: weapons, modules, and then cargo.
static func slots_aboard() -> Array[SlotAddress]:
	var slots: Array[SlotAddress] = []
	for index: int in SlotAddress.WEAPON_SLOTS:
		slots.append(SlotAddress.of(SlotAddress.WEAPON, index))
	for index: int in SlotAddress.MODULE_SLOTS:
		slots.append(SlotAddress.of(SlotAddress.MODULE, index))
	for index: int in SlotAddress.CARGO_SLOTS:
		slots.append(SlotAddress.of(SlotAddress.CARGO, index))
	return slots


## The serial of each item aboard, in rising order.
static func serials_aboard(simulation: Simulation) -> Array[int]:
	var serials: Array[int] = []
	for slot: SlotAddress in slots_aboard():
		var item := simulation.get_item(slot)
		if item:
			serials.append(item.serial)
	serials.sort()
	return serials


static func _attach_ship(id: int, _kind: StringName, simulation: Simulation) -> void:
	var ship := Ship.new()
	simulation.attach(ship, id)
	ship.departed.connect(ship.queue_free)
	simulation.add_child(ship)
