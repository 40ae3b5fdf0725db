class_name Playtest
## Replaces the running scene with one that tries a designed node out.

const RANGE: String = "res://scenes/workbench/weapon_range.tscn"
const LAB: String = "res://scenes/workbench/loot_lab.tscn"
const SETTINGS: Array[StringName] = [&"content_dir", &"kind", &"rank", &"seed", &"level"]


## A weapon goes to the range and a loot generator to the lab. A system is played, and so is a ship:
## the player's in a system of its level, and an enemy in a duel.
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
	if ship != null and not ship.is_player():
		game.ready.connect(_start_duel.bind(game, ship.kind, ship.rank, ship.level))
	return game


static func _start_duel(game: Game, kind: StringName, rank: int, level: int) -> void:
	var fault: String = Trials.duel(game.simulation, kind, rank, level)
	if not fault.is_empty():
		game.menus.screens.tell("No duel", fault)


static func _copy_settings(subject: Node, scene: Node, type: String) -> void:
	var twin: Node = scene.find_children("*", type, false)[0]
	for property: StringName in SETTINGS:
		if property in subject and property in twin:
			twin.set(property, subject.get(property))
