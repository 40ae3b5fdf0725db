extends Sparring
## The HUD at its fullest, and the map of the system.

const CALM_SECONDS := 5.0


func poses() -> Dictionary[String, Callable]:
	return {
		"hud_crowded": _crowded,
		"hud_quests": _quests,
		"hud_markers": _markers,
		"map_goal": _map.bind(&"escort", 20),
		"map_late": _map.bind(&"siege", 900),
		"map_clear": _map_clear,
		"pause_expedition": _pause_expedition,
	}


func _crowded() -> void:
	await play(Harbour.launch(self))
	simulation.advance(1)
	simulation.apply(simulation.get_dialogue().choices[0].command)
	screens.clear()
	await skip(2.0)
	for kind: StringName in [&"shield_overcharger", &"targeting_matrix", &"missile"]:
		simulation.inventory.item_scrapped.emit(kind, tr("item." + kind), ItemView.EPIC, 12_500)
	await skip(0.4)


## The main campaign's own words, beside a goal.
func _quests() -> void:
	var launch := Launch.new_game(SEED, &"", Goals.level_of(&"escort", SEED, 20))
	launch.packs = ["campaign"]
	await play(launch)
	for _page: int in 50:
		simulation.advance(1)
		if simulation.has_dialogue():
			var dialogue := simulation.get_dialogue()
			simulation.apply(dialogue.choices[0].command if dialogue.choices else dialogue.close)
	screens.clear()
	await skip(2.0)


func _markers() -> void:
	await open_game(890)
	await square_up()
	for ship: Ship in simulation.get_enemies():
		ship.take_damage(1.0)
	await skip(CALM_SECONDS)


func _map(goal: StringName, from_level: int) -> void:
	await open_game(Goals.level_of(goal, SEED, from_level))
	await hands.tap(KEY_M)


func _map_clear() -> void:
	await play(HiveScenario.launch())
	await reach_wormhole()
	screens.clear()
	await hands.tap(KEY_M)


func _pause_expedition() -> void:
	await play(SignalStop.launch(self, "runaway"))
	await meet("DialogueScreen")
	game.menus.pause()
