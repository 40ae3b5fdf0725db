class_name Scenario
## Brings a game to the state that a test starts from, by commands or by editing a save.

const OVERKILL := 1e12
## Waves come only once their goal has begun, and a boss cannot be hurt during its entrance.
const LONGEST_CLEAR_TICKS := 12_000
const SAVE_FOLDER := "user://scenario"
const CARGO_KINDS: Array[Dictionary] = [
	{weapon = "laser"},
	{module = "shield"},
	{weapon = "plasma"},
	{module = "overclock"},
	{module = "hull"},
	{weapon = "missile"}
]
const ADDONS: Array[String] = ["speed_pct", "shield_regen", "credits_pct", "damage_pct", "hull_pct"]


static func destroy(simulation: Simulation, ship: Ship) -> void:
	ship.take_damage(OVERKILL)
	simulation.advance(1)


## Destroys every enemy, those that arrive meanwhile too.
static func clear_system(simulation: Simulation) -> void:
	for _tick: int in LONGEST_CLEAR_TICKS:
		if simulation.get_status().cleared:
			return
		for enemy: Ship in simulation.get_enemies():
			enemy.take_damage(OVERKILL)
		simulation.harm_creatures(OVERKILL)
		simulation.advance(1)
	push_error("The system was never cleared")


## Loads the game again with the ship at [param place], which spares a test the flight there.
static func move_ship(simulation: Simulation, place: Vector2) -> void:
	var position := "[%f, %f]" % [place.x, place.y]
	edit_save(simulation, r'(?s)"friendly": \[.*?"position": \K\[.*?\]', position)


## Clears the system and puts the ship where it may dock.
static func reach_station(simulation: Simulation) -> void:
	clear_system(simulation)
	move_ship(simulation, simulation.get_layout().station)


static func dock(simulation: Simulation) -> void:
	reach_station(simulation)
	simulation.apply(GameCommand.dock())


## Opens the wormhole and puts the ship at its rim.
static func reach_wormhole(simulation: Simulation) -> void:
	dock(simulation)
	simulation.apply(GameCommand.undock())
	var layout := simulation.get_layout()
	move_ship(simulation, layout.wormhole + Vector2(layout.wormhole_radius, 0))


static func set_credits(simulation: Simulation, credits: int) -> void:
	edit_save(simulation, r'("progress":\s*\{[^{]*?"credits":)\s*\d+', "${1} %d" % credits)


## Has the Natives give every pick back, and leaves the ship in flight with [param credits].
static func free_picks(simulation: Simulation, credits: int) -> void:
	dock(simulation)
	set_credits(simulation, simulation.shop.get_respec_price() + credits)
	simulation.apply(GameCommand.respec())
	simulation.apply(GameCommand.undock())


## Takes the first talent of each of the next [param count] offers.
static func pick_talents(simulation: Simulation, count: int) -> void:
	for _pick: int in count:
		simulation.apply(simulation.get_talent_offer()[0].learn)


## Deepens talents until an offer would master one, and returns that card's place, or -1.
static func pick_until_mastery(simulation: Simulation) -> int:
	var lack := func(talent): return talent.max_rank - talent.rank if talent.mastery > 0 else 99
	while simulation.get_status().talent_points > 1:
		var offer := simulation.get_talent_offer()
		var lacks := offer.map(lack)
		if lacks.min() == 1:
			return lacks.find(1)
		simulation.apply(offer[lacks.find(lacks.min())].learn)
	return -1


static func set_shards(simulation: Simulation, shards: int) -> void:
	edit_save(simulation, r'"shards":\s*\K\d+', str(shards))


## Replaces the cargo with [param count] new items. The first and every fifth after it is Legendary,
## and the others have four addons, three, two and one.
static func set_cargo(simulation: Simulation, count: int) -> void:
	var cargo: Array = []
	cargo.resize(SlotAddress.CARGO_SLOTS)
	for index: int in count:
		var addons := ADDONS.slice(index % ADDONS.size())
		cargo[index] = {
			serial = 100_000 + index,
			kind = CARGO_KINDS[index % CARGO_KINDS.size()],
			level = simulation.get_status().level,
			roll = 0.75,
			addons = addons.map(func(stat: String) -> Dictionary: return {stat = stat, roll = 0.6}),
			perk = "storm_coil" if addons == ADDONS else null,
			rerolls = 0,
			locked = false,
			unseen = true,
		}
	edit_save(simulation, r'"cargo":\s*(\[(?:[^][]|(?1))*\])', '"cargo":' + JSON.stringify(cargo))


## Makes that item of [method set_cargo] one of level 1.
static func outdate_cargo(simulation: Simulation, index: int) -> void:
	edit_save(simulation, r'(?s)"serial": %d,.*?"level": \K\d+' % (100_000 + index), "1")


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


# The save is edited as text, because Godot's JSON would damage its 64-bit numbers.
static func edit_save(simulation: Simulation, pattern: String, replacement: String) -> void:
	var store := SaveStore.new()
	store.folder = SAVE_FOLDER
	store.write(1, simulation)
	var path := SAVE_FOLDER.path_join("slot-1.json")
	var text := RegEx.create_from_string(pattern).sub(
		FileAccess.get_file_as_string(path), replacement
	)
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	var error := store.read_file(path, simulation)
	DirAccess.remove_absolute(path)
	if error:
		push_error(error)
