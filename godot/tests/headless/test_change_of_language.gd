extends MenuCase
## Whatever is on show follows a change of language, both ways.
##
## Each moment is reached twice: once in the language that it ends in, and once in the other.


func test_a_dialogue_with_its_choices() -> void:
	await _compare(_choices, "DialogueScreen")


func test_a_hail_with_its_answer() -> void:
	await _compare(_hail, "HailScreen")


func test_the_radio_and_the_news() -> void:
	await _compare(_radio, "")


func test_named_ships() -> void:
	await _compare(_named_ships, "")


func test_the_jump_dialog() -> void:
	await _compare(_jump, "JumpDialog")


func test_a_death() -> void:
	await _compare(_death, "DeathScreen")


func test_the_prize_and_the_ending() -> void:
	await _compare(_victory.bind(15, "PrizeScreen"), "PrizeScreen")
	await _compare(_victory.bind(1000, "EndingScreen"), "EndingScreen")


func test_a_hive_from_outside_and_its_dialog() -> void:
	await _compare(_hive.bind(false), "")
	await _compare(_hive.bind(true), "HiveDialog")


func test_the_shop() -> void:
	await _compare(_shop, "RefitScreen")


func test_the_hud_of_a_boss_fight() -> void:
	await _compare(_boss_fight, "")


func test_no_menu_opens_over_a_prompt_whose_words_could_not_follow() -> void:
	await open_game()
	screens.tell("Title", "Text")
	await meet("Prompt")
	await hands.pad_tap(JOY_BUTTON_START)
	assert_eq(top(), "Prompt")


func _compare(moment: Callable, screen: String) -> void:
	for languages: Array in [[&"en", &"pl"], [&"pl", &"en"]]:
		var wanted := await _texts_of(moment, languages[1], languages[1])
		var changed := await _texts_of(moment, languages[0], languages[1])
		assert_eq(top(), screen)
		assert_gt(wanted.size(), 3)
		assert_eq(changed.filter(func(text: String) -> bool: return text not in wanted), [])
		assert_eq(wanted.filter(func(text: String) -> bool: return text not in changed), [])


func _texts_of(moment: Callable, first: StringName, last: StringName) -> Array:
	# With the last game's profile, nothing would be new to the codex.
	await after_each()
	Options.set_choice(&"language", first)
	await moment.call()
	simulation.running = false
	game.menus.pause()
	await press("Options")
	Options.set_choice(&"language", last)
	await press("Back")
	await press("Resume")
	await ticks(10)
	var texts := []
	for control: Control in game.find_children("*", "Control", true, false):
		if control is RichTextLabel and control.is_visible_in_tree():
			texts.append(control.get_parsed_text())
		elif "text" in control and control.is_visible_in_tree():
			texts.append(control.atr(control.text))
	return texts


func _harbour() -> void:
	var polish := {}
	var world := FileAccess.get_file_as_string(ProjectSettings.globalize_path(Harbour.WORLD))
	for found in RegEx.create_from_string(r'"([A-Z][^"]*)"').search_all(world):
		polish[found.get_string(1)] = found.get_string(1) + " (pl)"
	await play(Harbour.launch(self, {}, polish))
	simulation.running = false
	simulation.advance(1)


func _choices() -> void:
	await _harbour()
	await meet("DialogueScreen")
	await hands.tap(KEY_ESCAPE)
	await meet("DialogueScreen")


func _hail() -> void:
	await _harbour()
	simulation.apply(simulation.get_dialogue().choices[1].command)
	for key: Key in [KEY_H, KEY_DOWN, KEY_ENTER]:
		await hands.tap(key)
	assert_ne(part("Answer").text, "")


func _radio() -> void:
	await _harbour()
	simulation.apply(simulation.get_dialogue().choices[0].command)
	await ticks(20)
	assert_true(game.find_child("Radio", true, false).visible)


func _named_ships() -> void:
	await _harbour()
	Harbour.accept(simulation)
	await Harbour.break_the_tank(self)
	await Harbour.go_to(self, Harbour.mark(simulation, &"beacon").position)
	assert_false(simulation.get_named_ships().is_empty())


func _jump() -> void:
	await open_game(40)
	await reach_wormhole()
	await hands.tap(KEY_E)


func _death() -> void:
	await open_game(15)
	Scenario.move_ship(simulation, simulation.get_contacts().positions[0])
	simulation.advance(3600)
	await meet("DeathScreen")


func _victory(level: int, screen: String) -> void:
	await open_game(level)
	Scenario.clear_system(simulation)
	await meet(screen, game.menus.dawn_seconds + 1.0)


func _hive(with_dialog: bool) -> void:
	await play(HiveScenario.launch())
	simulation.running = false
	HiveScenario.reach_beacon(simulation)
	await arrive()
	simulation.advance(12)
	if with_dialog:
		await hands.tap(KEY_E)


func _shop() -> void:
	await open_game(40)
	Scenario.dock(simulation)
	await arrive()


func _boss_fight() -> void:
	await open_game(15)
	var boss: Ship = simulation.get_enemies().filter(func(one): return one.rank == Ship.BOSS)[0]
	Scenario.move_ship(simulation, boss.position + Vector2(400, 0))
	await arrive()
	simulation.advance(30)
	await ticks(20)
