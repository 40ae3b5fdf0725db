class_name Playtest
## Replaces the running scene with one that tries a designed node out.

const RANGE: String = "res://scenes/workbench/weapon_range.tscn"
const LAB: String = "res://scenes/workbench/loot_lab.tscn"
const SETTINGS: Array[StringName] = [&"content_dir", &"kind", &"rank", &"seed", &"level"]
## A [ContentEntry] is tried against it.
const SPARRING_PARTNER: StringName = &"warden"
const BUILD_TABLES: Array[StringName] = [&"families", &"talents", &"perks"]


## A weapon goes to the range and a loot generator to the lab. A system is played, and so is a ship:
## the player's in a system of its level, and an enemy in a duel. So is any other entry.
static func play(subject: Node) -> void:
	var scene: Node
	if subject is Weapon or subject is LootGenerator:
		scene = (load(RANGE if subject is Weapon else LAB) as PackedScene).instantiate()
		_copy_settings(subject, scene, subject.get_class())
	else:
		scene = _game_for(subject)
	subject.get_tree().change_scene_to_node(scene)


static func _game_for(subject: Node) -> Game:
	Session.enter_sandbox()
	var game: Game = (load(Session.GAME_SCENE) as PackedScene).instantiate()
	for type: String in ["SystemGenerator", "LootGenerator", "Simulation"]:
		_copy_settings(subject, game, type)
	var ship: Ship = subject as Ship
	var entry: ContentEntry = subject as ContentEntry
	if ship != null and not ship.is_player():
		var terms: Array = [ship.level, ship.duel_phase, ship.duel_ship, ship.duel_build]
		game.ready.connect(_start_duel.bind(game, [ship.kind, ship.rank] + terms))
	elif entry != null:
		var flown: String = entry.kind if entry.table == &"ships" else &""
		var part: String = entry.kind if entry.table in BUILD_TABLES else &""
		var terms: Array = [entry.level, 1, flown, "%s %s" % [entry.duel_build, part]]
		game.ready.connect(_start_duel.bind(game, [SPARRING_PARTNER, Ship.BOSS] + terms))
	return game


## [param terms] are the arguments of [method Trials.duel] that follow the simulation.
static func _start_duel(game: Game, terms: Array) -> void:
	var fault: String = Trials.duel(
		game.simulation, terms[0], terms[1], terms[2], terms[3], terms[4], terms[5]
	)
	if not fault.is_empty():
		game.menus.screens.tell("No duel", fault)


static func _copy_settings(subject: Node, scene: Node, type: String) -> void:
	var twin: Node = scene.find_children("*", type, false)[0]
	for property: StringName in SETTINGS:
		if property in subject and property in twin:
			twin.set(property, subject.get(property))
