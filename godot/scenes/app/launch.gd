class_name Launch
extends RefCounted
## Which game to begin: a new one, a slot's or a file's.

const NO_SLOT: int = -1

var game_seed: String = ""
## Empty for the usual one.
var difficulty: StringName = &""
## Empty for the first.
var ship: StringName = &""
## Survival's. Empty for the standard one.
var kit: StringName = &""
var level: int = 1
## The ids of a new game's packs, in order.
var packs: PackedStringArray = []
## An enemy to fight alone, and the build to fight it with, as [method Trials.duel] takes them.
var duel: StringName = &""
var build: String = ""
var slot: int = NO_SLOT
var file: String = ""
var autopilot: bool = false
var mode: int = Simulation.CAMPAIGN
## A new expedition's. With none, the suspended one goes on.
var setup: ExpeditionSetup


## An empty [param seed_text] picks a random seed.
static func new_game(seed_text: String, difficulty_id: StringName = &"", at: int = 1) -> Launch:
	var launch: Launch = Launch.new()
	launch.game_seed = Seeds.random() if seed_text.is_empty() else seed_text
	launch.difficulty = difficulty_id
	launch.level = at
	return launch


static func survival(seed_text: String = "") -> Launch:
	var launch: Launch = new_game(seed_text)
	launch.mode = Simulation.SURVIVAL
	return launch


static func expedition(run_setup: ExpeditionSetup) -> Launch:
	var launch: Launch = Launch.new()
	launch.mode = Simulation.EXPEDITION
	launch.setup = run_setup
	return launch


static func resumed_expedition() -> Launch:
	var launch: Launch = Launch.new()
	launch.mode = Simulation.EXPEDITION
	return launch


static func from_slot(number: int) -> Launch:
	var launch: Launch = Launch.new()
	launch.slot = number
	return launch


static func from_file(path: String) -> Launch:
	var launch: Launch = Launch.new()
	launch.file = path
	return launch


func is_new() -> bool:
	return slot == NO_SLOT and file.is_empty() and not _resumes_expedition()


## Puts the game into [param simulation]. Returns why it could not, or "".
func begin(simulation: Simulation, saves: SaveStore) -> String:
	simulation.packs = saves.packs
	simulation.pack_ids = packs
	if slot != NO_SLOT:
		return saves.read(slot, simulation)
	if not file.is_empty():
		return saves.read_file(file, simulation)
	if _resumes_expedition():
		return ExpeditionStore.at(saves.folder).resume(simulation)
	if mode == Simulation.EXPEDITION:
		return simulation.start_expedition(setup)
	return _start(simulation)


func _start(simulation: Simulation) -> String:
	if not duel.is_empty():
		return Trials.duel(simulation, duel, Ship.NORMAL, level, 1, ship, build)
	simulation.ship_id = ship
	if mode == Simulation.SURVIVAL:
		simulation.kit_id = kit
		return simulation.start_survival(game_seed)
	simulation.system_generator.seed = game_seed
	simulation.system_generator.level = level
	return simulation.start(difficulty)


func _resumes_expedition() -> bool:
	return mode == Simulation.EXPEDITION and setup == null
