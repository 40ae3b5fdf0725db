extends Poser
## The designers' workbench.

const SCENE := "res://scenes/workbench/%s.tscn"


func poses() -> Dictionary[String, Callable]:
	return {
		"workbench-range": _open.bind("weapon_range", 6.1),
		"workbench-loot": _open.bind("loot_lab", 0.0),
		"workbench-system": _open.bind("system_preview", 0.0),
	}


func _open(bench: String, seconds: float) -> void:
	get_tree().change_scene_to_file(SCENE % bench)
	await frames(3)
	await skip(seconds)
