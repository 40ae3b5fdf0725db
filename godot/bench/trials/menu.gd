extends BenchTrial
## From the engine's start to the menu in full view, and to the vista behind it. It runs in real
## time, through the game's own main scene.

const BOOT: String = "res://scenes/app/boot.tscn"


func measure() -> Dictionary[String, float]:
	Session.flags = GameFlags.new([])
	get_tree().change_scene_to_file(BOOT)
	while not (get_tree().current_scene is Title and Session.curtain.is_open()):
		await get_tree().process_frame
	var figures: Dictionary[String, float] = {"menu_seconds": Time.get_ticks_msec() / 1000.0}
	while not (get_tree().current_scene as Title).vista.is_shown():
		await get_tree().process_frame
	figures["vista_seconds"] = Time.get_ticks_msec() / 1000.0
	return figures
