extends MenuCase
## The codex's pages of ships, factions, goals and props.


func test_parts_and_wards_have_no_page_and_props_have_their_own_chapter() -> void:
	await open_game()
	var ships := _ids(&"enemies") + _ids(&"bosses")
	var chapters := {fighter = ships, prop = _ids(&"props"), part = [], ward = []}
	for kind: Dictionary in _enemies():
		var expected: Array = chapters[kind.get("purpose", "fighter")]
		assert_eq(kind.id in ships + chapters.prop, not expected.is_empty(), kind.id)
		assert_true(expected.is_empty() or kind.id in expected, kind.id)


func test_a_page_names_its_faction_and_lists_its_parts() -> void:
	await _open_full_codex()
	assert_eq(part("Strafer/Faction/Caption").text, tr("faction.raiders"))
	assert_eq(part("Stronghold/Parts/Pylon/Caption").text, "Pylon ×3 (shields it)")
	assert_eq(part("Stronghold/Parts/Pylon/Stage").get_child_count(), 1, "its picture")
	await press("Bosses")
	for kind: Dictionary in _enemies().filter(func(one): return one.get("boss", false)):
		for phase: Dictionary in kind.phases:
			for mount: Dictionary in phase.get("parts", []):
				var path := "%s/Parts/%s" % [kind.id.to_pascal_case(), mount.enemy.to_pascal_case()]
				assert_true(tr("enemy." + mount.enemy) in part(path + "/Caption").text, path)
	await press("Goals")
	assert_eq(part("Cards/Siege/Text").text, tr("goal.siege.text"))
	await press("Regions")
	assert_eq(part("AzureReach/Faction/Caption").text, tr("faction.raiders"))


func test_an_unmet_ship_gives_away_neither_its_faction_nor_its_parts() -> void:
	await open_game()
	for page in simulation.get_codex_pages(&"enemies") + simulation.get_codex_pages(&"bosses"):
		assert_false(page.met, page.id)
		assert_true(page.faction == null and page.parts.is_empty(), page.id)


func test_every_page_is_explained_and_fits_the_least_window_in_polish() -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	Options.set_choice(&"language", &"pl")
	await _open_full_codex()
	for chapter in simulation.get_codex_chapters():
		await press("Chapters/" + chapter.id.capitalize())
		var window := part("Window").get_global_rect()
		assert_true(Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(window), chapter.id)
		for card: EntryCard in part("Cards").get_children():
			assert_false(card.get_node(^"%Text").text.is_empty(), card.name)


func _open_full_codex() -> void:
	await open_game()
	FullCodex.fill(simulation)
	await arrive()
	screens.clear()
	game.menus.pause()
	await press("Codex")


func _ids(chapter: StringName) -> Array:
	return Array(simulation.get_codex_pages(chapter)).map(func(page): return String(page.id))


func _enemies() -> Array:
	return JSON.parse_string(FileAccess.get_file_as_string("res://content/enemies.json"))
