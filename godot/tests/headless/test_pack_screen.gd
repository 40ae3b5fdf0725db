extends PackCase
## The Extension screen's packs, and their choice in a new game.


func test_the_mouse_imports_orders_turns_off_and_removes_a_pack() -> void:
	write_pack("lance", {"content/weapons.json": [LANCE]})
	await open_extension()
	var kinds: int = part("Items/List").item_count
	await press("Import")
	screens.top().show_folder(downloads())
	await press("Go")
	assert_eq([keys().back(), part("Details/Title").text], ["lance", "lance"])
	part("Tabs").current_tab = 1
	assert_eq(part("Items/List").item_count, kinds + 1, "the catalogue has the pack's weapon")
	part("Tabs").current_tab = 0

	await press("Earlier")
	assert_eq(keys()[-2], "lance")
	assert_eq(part("PackLance").get_index(), keys().size() - 2)
	await press("PackLance/Switch")
	assert_false("lance" in Session.packs.enabled_ids())
	await press("Remove")
	await press("Confirm")
	assert_false("lance" in keys())
	assert_false(part("Remove").visible, "a bundled pack cannot be removed")


func test_a_pad_imports_a_folder_and_reaches_every_control() -> void:
	var manifest := '{"format_version": 1, "id": "mine", "name": "[b]Mine", "version": "1"}'
	write_file(downloads().path_join("mods/mine/pack.json"), manifest)
	await open_extension()
	await PadWalk.to(hands, part("Import"))
	await hands.pad_tap(JOY_BUTTON_A)
	screens.top().show_folder(downloads())
	for _level in 2:
		await hands.pad_tap(JOY_BUTTON_A)
	assert_eq(part("Details/Title").text, "[b]Mine")
	await frames(2)
	var routes := PadWalk.routes_from(get_viewport().gui_get_focus_owner())
	for control in [
		"PackMine/Switch", "PackArmoury/Choose", "Earlier", "Later", "Remove", "Import"
	]:
		assert_true(part(control) in routes, control)


func test_a_refused_pack_gives_every_reason_and_is_not_kept() -> void:
	var path := write_pack("torn", {"content/perks.json": "[1,]", "pictures/a.png": "text"})
	await open_extension()
	var before := keys()
	get_window().files_dropped.emit(PackedStringArray([path]))
	assert_eq(top(), "ReasonsScreen")
	var reasons := part("Rows").get_children().map(
		func(row): return row.get_node("Text").text.get_slice(":", 0)
	)
	assert_eq(reasons, ["pictures/a.png", "content/perks.json"])
	assert_eq(keys(), before)


func test_a_refusal_is_in_the_players_language_with_its_ids_and_places_as_they_are() -> void:
	var region := {"id": "fen", "from_level": 2, "hazard": "weapon", "favours": []}
	var files := {"content/regions.json": [region], "looks.json": '{"ships": 1}'}
	var path := write_pack("torn", files)
	TranslationServer.set_locale("pl")
	var reasons := Session.packs.import(path, false).faults
	TranslationServer.set_locale("en")
	assert_eq(
		Array(reasons),
		[
			"looks.json: ships: oczekiwano: obiekt; jest: 1 (wiersz 1, kolumna 11)",
			"content/regions.json: fen.hazard: nie ma zagrożenia `weapon`",
		]
	)


func test_a_broken_pack_in_the_folder_is_listed_with_its_reason() -> void:
	write_file(Session.packs.folder.path_join("torn.zip"), "PK")
	await open_extension()
	var row: PackRow = part("Rows").get_child(-1)
	await hands.click(row.button)
	assert_true(row.switch.disabled)
	assert_true("the zip is damaged" in part("Details/Text").text)


func test_a_second_version_replaces_the_first_only_when_asked() -> void:
	install("lance", {})
	await open_extension()
	part("Packs").import(write_pack("lance", {}, "2"))
	assert_eq(Session.packs.list().back().version, "1")
	await press("Confirm")
	assert_eq(Session.packs.list().back().version, "2")


func test_a_new_game_takes_the_ticked_packs_and_changes_no_switch() -> void:
	install("lance", {"content/weapons.json": [LANCE]})
	var enabled := Session.packs.enabled_ids()
	await open_title()
	await press("NewGame")
	assert_eq(part("Packs").ids(), enabled)
	await press("PackLance")
	await press("PackArmoury")
	await press("Start")
	assert_true("armoury" in simulation.pack_ids and "lance" not in simulation.pack_ids)
	assert_eq(Session.packs.enabled_ids(), enabled)


func test_a_new_game_cannot_start_without_a_pack_that_another_needs() -> void:
	Session.packs.set_on("armoury", true)
	var fen := {"id": "fen", "from_level": 2, "hazard": "rift", "favours": ["skate"]}
	install("fen", {"content/regions.json": [fen]})
	await open_title()
	await press("NewGame")
	await press("PackArmoury")
	assert_true(part("Start").disabled)
	assert_true("there is no enemy `skate`" in part("SeedHint").text)


func test_reload_takes_up_a_changed_pack_and_keeps_the_old_one_if_the_change_is_bad() -> void:
	install("a", {"locale/en.json": {"item.plasma": "First"}})
	await open_extension()
	write_pack("a", {"locale/en.json": {"item.plasma": "Second"}})
	await press("Reload")
	assert_eq(tr("item.plasma"), "Second")

	write_pack("a", {"content/weapons.json": "[{"})
	await press("Reload")
	var reasons := get_tree().root.find_children("*", "ReasonsScreen", true, false)
	assert_eq([reasons.size(), tr("item.plasma")], [1, "Second"])


func test_a_game_of_the_pack_flag_reloads_its_pack_from_the_pause_menu() -> void:
	var usual := Session.flags
	Session.flags = GameFlags.new(["--pack", "a"])
	install("a", {"content/weapons.json": [LANCE]})
	await play_with(["a"])
	write_pack("a", {"content/weapons.json": [LANCE.merged({"look": "pike"}, true)]})
	var first := game.get_instance_id()
	game.menus.pause()
	await press("ReloadPack")
	Session.flags = usual
	await until(func(): return game != null and game.get_instance_id() != first)
	await arrive()
	assert_true("pike" in simulation.get_shot_looks())
