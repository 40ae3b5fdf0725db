extends BenchTrial
## From the engine's start to the title screen in full view. It runs in real time.


func measure() -> Dictionary[String, float]:
	Session.show_title()
	await get_tree().scene_changed
	while not Session.curtain.is_open():
		await get_tree().process_frame
	return {"menu_seconds": Time.get_ticks_msec() / 1000.0}
