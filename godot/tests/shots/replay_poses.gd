extends Poser
## The replay viewer.


func poses() -> Dictionary[String, Callable]:
	return {"replay": _watch, "replay-end": _end, "replay-run": _run}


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


func _run() -> void:
	var bare: BareGame = add(BareGame.new())
	bare.simulation.records = true
	bare.simulation.autopilot = true
	bare.simulation.start_expedition(ExpeditionSetup.make(SEED, &"wayfarer", 0))
	bare.simulation.advance(12_000)
	var store := ExpeditionStore.at(Session.saves.folder)
	Session.watch(store.replay_of(store.finish(bare.simulation).run_id))
	bare.queue_free()
	await arrive()
	var viewer: ReplayViewer = get_tree().current_scene
	viewer.bar.stop_chosen.emit(1)
	viewer.simulation.advance(500)
	await skip(2.0)
