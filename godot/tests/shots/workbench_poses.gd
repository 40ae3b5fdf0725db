extends Poser
## The designers' workbench.

const SCENE := "res://scenes/workbench/%s.tscn"


func poses() -> Dictionary[String, Callable]:
	return {
		"workbench-range": _open.bind("weapon_range", 6.1),
		"workbench-loot": _open.bind("loot_lab", 0.0),
		"workbench-system": _open.bind("system_preview", 0.0),
		"workbench-skirmish": _skirmish,
		"workbench-drones": _drones,
	}


func _skirmish() -> void:
	var stage := Node2D.new()
	var places := {"player": Vector2(500, 360), "strafer": Vector2(800, 300)}
	for kind: String in places:
		var ship: Ship = load("res://scenes/ships/%s.tscn" % kind).instantiate()
		ship.position = places[kind]
		stage.add_child(ship)
	get_tree().change_scene_to_node(stage)
	await frames(3)
	var player: Ship = stage.get_child(0)
	player.equip(add(LootGenerator.new()).plain(&"gatling"), SlotAddress.of(SlotAddress.WEAPON, 0))
	player.get_node("LeftWeapon").set_trigger(true)
	await player.damaged
	await skip(1.5)


func _drones() -> void:
	var rig := SpaceRig.new()
	get_tree().change_scene_to_node(rig)
	await frames(3)
	rig.space.find_children("*", "FlightInput")[0].process_mode = PROCESS_MODE_DISABLED
	Armoury.duel(rig.simulation, "bay", "enemy_bay")
	await skip(4.0)


func _open(bench: String, seconds: float) -> void:
	get_tree().change_scene_to_file(SCENE % bench)
	await frames(3)
	await skip(seconds)
