extends MenuCase
## A story on the screen: its dialogue, HUD, journal, hail and stage, by mouse, keys and pad.


func _begin(edits := {}, polish := {}) -> void:
	await play(Harbour.launch(self, edits, polish))
	simulation.running = false
	simulation.advance(1)


func _in_game(path: String) -> Node:
	var node: Node = game
	for step in path.split("/"):
		node = node.find_child(step, true, false)
	return node


func _texts(under: Node) -> Array:
	var controls := under.find_children("*", "Control", true, false)
	var shown := controls.filter(func(one): return "text" in one and one.is_visible_in_tree())
	return shown.map(func(one): return one.text)


func test_a_dialogue_pauses_and_is_read_and_answered_with_the_mouse() -> void:
	await _begin()
	await meet("DialogueScreen")
	assert_true(get_tree().paused)
	assert_false(part("Portrait").visible, "narration has no portrait")
	await press("Next")
	assert_eq(part("Name").text, "Sefa")
	assert_ne(part("Portrait/Picture").texture, null)
	await until(func(): return part("Choice") != null, 3.0, "choices")
	await meet("DialogueScreen")
	await press("Choice")
	assert_eq(top(), "")
	await until(_in_game("Radio").is_visible, 2.0, "the radio line")
	assert_eq(_texts(_in_game("Radio")).slice(-2), ["Sefa", "Welcome to Tarn. Mind the wreck."])
	await until(func(): return "The Ox" in _texts(_in_game("StoryTracker")), 2.0, "the quest")
	var dials := _in_game("StoryTracker").find_children("Dial", "", true, false)
	assert_true(dials.any(func(dial): return dial.visible and dial.filled == 1))
	var allies := _in_game("Fleet").get_children().filter(
		func(ship: Ship) -> bool: return not (ship.is_hostile() or ship.is_player())
	)
	assert_eq(allies, [simulation.get_wingmen()[0].ship])
	assert_eq(_texts(allies[0]), [simulation.get_wingmen()[0].title])
	assert_false(allies[0] in simulation.get_enemies())

	var tracker: StoryTracker = _in_game("StoryTracker")
	var step := simulation.get_story_entries(&"quests")[0].text
	var wingman := simulation.get_wingmen()[0]
	assert_true(step in _texts(tracker) and wingman.title in _texts(tracker))
	tracker.fit_into(80.0)
	assert_lt(tracker.get_combined_minimum_size().y, 80.1, "it gives way in a full column")
	await hands.tap(KEY_J)
	assert_true("Next: " + step in _texts(part("QuestRows")))
	var figures: String = part("Wingman/Figures").text
	assert_gt(wingman.damage_a_second, 0.0)
	assert_true(wingman.weapon in figures and str(ceili(allies[0].get_hull())) in figures, figures)


func test_a_skip_stops_at_the_choice_and_one_put_off_is_taken_in_the_journal_by_pad() -> void:
	await _begin()
	await meet("DialogueScreen")
	await hands.pad_tap(JOY_BUTTON_B)
	assert_eq(part("Choices").get_child_count(), 2)
	await hands.pad_tap(JOY_BUTTON_B)
	assert_eq(top(), "")
	await until(func(): return "Journal ★" in _texts(_in_game("StoryTracker")), 2.0, "the reminder")
	await hands.pad_tap(JOY_BUTTON_DPAD_LEFT)
	assert_eq(top(), "JournalScreen")
	await frames(2)
	await PadWalk.to(hands, part("Choice"))
	await hands.pad_tap(JOY_BUTTON_A)
	assert_true("The Ox" in _texts(part("QuestRows")))
	assert_true(part("Lines").get_parsed_text().contains("Will you go?"), "the skipped page")


func test_a_hail_answers_topics_and_a_choice_in_it_leads_to_the_ending() -> void:
	await _begin()
	simulation.apply(simulation.get_dialogue().choices[1].command)
	await hands.tap(KEY_H)
	await hands.tap(KEY_DOWN)
	await hands.tap(KEY_ENTER)
	assert_eq(part("Answer").text, "She carried ice for the lighthouse.")
	assert_eq(simulation.get_story_entries(&"codex")[0].title, "Lighthouse")
	await press("Choice")
	await meet("DialogueScreen")
	assert_eq(part("EndingTitle").text, "Passing Through")
	await hands.tap(KEY_ESCAPE)
	assert_eq(top(), "")


func test_a_hail_outlasts_the_loss_of_its_contact() -> void:
	await _begin()
	simulation.apply(simulation.get_dialogue().choices[1].command)
	await hands.tap(KEY_H)
	Scenario.destroy(simulation, simulation.get_player())
	assert_eq(simulation.get_story_contacts().size(), 0)
	await press("Topic")
	assert_true(part("Silence").visible)


func test_a_packs_text_is_translated_and_never_markup() -> void:
	var intro := '"intro": {"mode": "defined", "text": "[b]Cold"}, "storyVersion"'
	await _begin({'"storyVersion"': intro}, {"[b]Cold": "[b]Zimno %s"})
	TranslationServer.set_locale("pl")
	await meet("DialogueScreen")
	assert_eq(part("Text").text, "[b]Zimno %s")
	while top() == "DialogueScreen":
		await hands.tap(KEY_ESCAPE)
	await hands.tap(KEY_J)
	assert_true(part("Lines").get_parsed_text().contains("[b]Zimno %s"))
	TranslationServer.set_locale("en")


func test_the_stage_shows_sites_an_arena_and_a_fight_under_the_cued_music() -> void:
	await _begin()
	Harbour.accept(simulation)
	var stage := _in_game("StoryStage")
	assert_eq(stage.get_child_count(), simulation.get_story_marks().size())
	assert_eq(Harbour.mark(simulation, &"nebula").look, &"hazard")
	await Harbour.break_the_tank(self)
	assert_eq(game.get_node("Space/Feedback/Music").piece, &"boss")
	assert_ne(_in_game("Scenery").modulate, Color.WHITE, "the star's phase")
	await Harbour.go_to(self, Harbour.mark(simulation, &"beacon").position)
	await frames()
	assert_true("Breaker" in _texts(_in_game("StoryShips")))
	await hands.tap(KEY_H)
	assert_eq(top(), "", "nobody talks in a fight")


func test_a_load_keeps_the_story_and_tells_nothing_again() -> void:
	await _begin()
	Harbour.accept(simulation)
	var lines := simulation.get_story_log().size()
	Session.saves.write(1, simulation)
	await play(Launch.from_slot(1))
	await press("Journal")
	assert_true("The Ox" in _texts(part("QuestRows")))
	screens.clear()
	await frames(30)
	assert_eq(simulation.get_story_log().size(), lines)
	assert_false(_in_game("Radio").visible or _in_game("StoryNews").visible)


func test_a_game_without_a_story_shows_none_of_it() -> void:
	await open_game()
	await hands.tap(KEY_J)
	await frames(30)
	assert_eq(top(), "")
	assert_false(_in_game("StoryTracker").visible)


func test_an_event_shows_its_terms_and_cannot_be_put_off_or_bought_without_credits() -> void:
	await play(SignalStop.launch(self, "toll"))
	await meet("DialogueScreen")
	for _press in 2:
		await hands.tap(KEY_ESCAPE)
	await meet("DialogueScreen")
	assert_false(part("Skip").visible)
	var choices := part("Choices").get_children()
	var lines := choices.map(func(one): return one.find_child("Terms").get_parsed_text())
	var terms := lines.map(func(line): return line.replace(RichLine.TIE, " "))
	assert_true(terms[0].contains("−8% damage taken"), terms[0])
	assert_true(terms[1].contains("−15% hull"), terms[1])
	assert_true(terms[2].contains("A fight") and terms[2].contains("If you win"), terms[2])
	assert_eq(choices.map(func(one): return one.disabled), [true, false, false])
	assert_true("Not enough credits" in _texts(choices[0]))
	assert_true(choices[1].has_focus(), "the first that can be taken")
	await hands.tap(KEY_ENTER)
	assert_true(part("Means").get_parsed_text().contains("85%"))
	assert_gt(simulation.get_status().credits, 0)
	await hands.tap(KEY_ESCAPE)
	assert_eq(simulation.get_status().objective, &"jump")
	game.menus.pause()
	await press("Journal")
	assert_ne(part("Lines").get_parsed_text(), "", "the event is in the log")


func test_an_events_lasting_condition_shows_in_the_hud() -> void:
	await play(SignalStop.launch(self, "song"))
	simulation.advance(1)
	simulation.apply(simulation.get_dialogue().choices[0].command)
	simulation.apply(simulation.get_dialogue().close)
	assert_true(simulation.apply(GameCommand.jump(false, 0)))
	await until(func(): return "The march" in _texts(_in_game("StoryTracker")), 2.0, "its row")
