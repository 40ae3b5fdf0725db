extends MenuCase
## The title screen's entries.


func test_each_entry_opens_its_screen_and_escape_returns_the_focus() -> void:
	await open_title()
	assert_true(part("Continue").disabled)
	assert_eq(focused(), "NewGame")
	var opens := {
		"NewGame": "NewGameScreen",
		"Expedition": "ExpeditionSetup",
		"Survival": "SurvivalScreen",
		"SaveLoad": "SaveScreen",
		"Profile": "ProfileScreen",
		"Options": "OptionsScreen",
		"Extension": "CatalogueScreen",
	}
	for entry in opens:
		assert_eq(focused(), entry)
		await hands.tap(KEY_ENTER)
		assert_eq(top(), opens[entry])
		assert_true(screens.top().is_ancestor_of(get_viewport().gui_get_focus_owner()), entry)
		await hands.tap(KEY_ESCAPE)
		await hands.tap(KEY_RIGHT if part(entry).get_parent() == part("Others") else KEY_DOWN)
		if entry == "Survival":
			assert_eq(focused(), "CrystalTuning", "it opens a scene of its own")
			await hands.tap(KEY_DOWN)
	await hands.tap(KEY_ESCAPE)
	assert_eq(top(), "MainMenu")
	assert_eq(focused(), "Exit")
	await hands.tap(KEY_DOWN)
	assert_eq(focused(), "NewGame", "the menu wraps round")
	assert_true(part("Exit").pressed.is_connected(Session.quit))


func test_a_new_game_has_the_chosen_difficulty_and_seed() -> void:
	await open_title()
	await press("NewGame")
	await press("Ace/Button")
	_type_seed("12x")
	assert_true(part("Start").disabled)
	_type_seed(" 18446744073709551615 ")
	await press("Start")
	assert_eq(simulation.get_status().seed, "18446744073709551615")
	assert_eq(simulation.get_status().difficulty_title, "Ace")
	assert_eq(saved(SaveStore.AUTOSAVE).status.seed, "18446744073709551615")
	assert_false(get_tree().paused)


func test_continue_opens_the_newest_save_paused() -> void:
	await open_game(12)
	await open_title()
	assert_eq(part("ContinueNote").text, "System 12")
	assert_eq(focused(), "Continue")
	await press("Continue")
	assert_eq(simulation.get_status().level, 12)
	assert_eq(top(), "PauseMenu")
	assert_true(get_tree().paused)


func test_the_catalogue_lists_the_content() -> void:
	await open_title()
	await press("Extension")
	var glossary := Glossary.new()
	glossary.use_packs(Session.packs, Session.packs.enabled_ids())
	assert_eq(part("Perks").get_child_count(), glossary.perks().size())
	assert_eq(part("Traits").get_child_count(), glossary.traits().size())
	assert_eq(part("EnemyCards").get_child_count(), glossary.enemies().size())
	assert_eq(part("List").item_count, add(LootGenerator.new()).catalogue().size())
	part("LevelRow/Level").value = 1000
	assert_eq(part("LevelLabel").text, "Level 1000")


func _type_seed(text: String) -> void:
	part("Seed").text = text
	part("Seed").text_changed.emit(text)
