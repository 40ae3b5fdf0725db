extends Poser
## The replay viewer.


func poses() -> Dictionary[String, Callable]:
	return {"replay": _watch, "replay-end": _end}


func _watch() -> ReplayViewer:
	var bare: BareGame = add(BareGame.new())
	bare.simulation.records = true
	bare.simulation.autopilot = true
	bare.start(15).advance(1200)
	var path := ReplayKeeper.folder().path_join("pose.json")
	bare.simulation.get_recording().write(path)
	bare.queue_free()
	ReplayViewer.open(path)
	await arrive()
	var viewer: ReplayViewer = get_tree().current_scene
	viewer.simulation.advance(500)
	await skip(2.0)
	return viewer


func _end() -> void:
	(await _watch()).simulation.advance(1200)
