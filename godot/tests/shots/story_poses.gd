extends Poser
## What a story shows: dialogue, radio, the journal, a hail, sites, an arena and an ending.


func poses() -> Dictionary[String, Callable]:
	var all: Dictionary[String, Callable] = {
		"story_dialogue": _dialogue,
		"story_radio": _radio,
		"story_hail": _hail,
		"story_arena": _arena,
		"story_hazard": _site.bind(&"nebula"),
		"story_stasis": _stasis,
		"story_ending": _ending,
		"story_event": _event.bind("toll"),
		"story_event_gamble": _event.bind("cups"),
		"story_event_lasting": _event.bind("forge"),
		"story_event_wingman": _event_wingman,
	}
	for tab: int in 4:
		all["story_journal_" + ["quests", "company", "codex", "log"][tab]] = _journal.bind(tab)
	return all


func _begin() -> void:
	await hands.move_to(Vector2(get_window().size.x * 0.6, 2.0))
	await play(Harbour.launch(self))
	simulation.running = false


func _dialogue() -> void:
	await _begin()
	simulation.advance(1)
	await meet("DialogueScreen")
	await press("Next")
	await skip(2.0)


func _radio() -> void:
	await _begin()
	Harbour.accept(simulation)
	simulation.running = true
	await skip(1.0)


func _hail() -> void:
	await _begin()
	Harbour.accept(simulation)
	await hands.tap(KEY_H)
	await meet("HailScreen")
	await hands.tap(KEY_DOWN)
	await hands.tap(KEY_ENTER)


func _journal(tab: int) -> void:
	await _site(&"nebula")
	simulation.apply(simulation.get_story_contacts()[0].topics[1].command)
	await hands.tap(KEY_J)
	screens.top().tabs.current_tab = tab


func _site(kind: StringName) -> void:
	await _begin()
	Harbour.accept(simulation)
	await Harbour.go_to(self, Harbour.mark(simulation, kind).position + Vector2(250, 60))
	simulation.running = true
	simulation.advance(300)
	await skip(0.7)


func _stasis() -> void:
	await _site(&"planet")
	simulation.get_player().take_damage(Scenario.OVERKILL)
	await skip(0.5)


func _arena() -> void:
	await _begin()
	Harbour.accept(simulation)
	await Harbour.break_the_tank(self)
	await Harbour.go_to(self, Harbour.mark(simulation, &"beacon").position + Vector2.UP * 100.0)
	simulation.running = true
	await skip(1.2)


func _ending() -> void:
	await _begin()
	simulation.advance(1)
	simulation.apply(simulation.get_dialogue().choices[1].command)
	simulation.apply(simulation.get_story_contacts()[0].choices[0].command)
	await meet("DialogueScreen")
	await skip(0.5)


func _event(stop: String) -> void:
	await play(SignalStop.launch(self, stop))
	await meet("DialogueScreen")
	await hands.tap(KEY_ESCAPE)


func _event_wingman() -> void:
	await _event("runaway")
	await meet("DialogueScreen")
	await press("Choice")
	await hands.tap(KEY_ESCAPE)
	simulation.running = false
	await skip(1.0)
