class_name SignalStop
## Begins an expedition at one of the game's own events, by a pack that puts it first.

const MANIFEST := '{"format_version": 1, "id": "signal", "name": "Signal", "version": "1"}'


static func launch(test: MenuCase, stop: String) -> Launch:
	var rules: Dictionary = _read("expedition.json")
	rules.sectors[0][0].stops = ["event"]
	var events: Dictionary = _read("events.json")
	for place: Dictionary in events.world.places:
		if place.id == stop:
			place.erase("level")
			place["if"] = [{"partySize": {"is": "=", "value": 1}}]
	var folder := Session.packs.folder.get_base_dir().path_join("signal")
	test.write_file(folder.path_join("pack.json"), MANIFEST)
	test.write_file(folder.path_join("content/expedition.json"), JSON.stringify(rules))
	test.write_file(folder.path_join("content/events.json"), JSON.stringify(events))
	test.assert_eq(Session.packs.import(folder, true).faults, PackedStringArray())
	var game := Launch.expedition(ExpeditionSetup.make(MenuCase.SEED, &"wayfarer", 0))
	game.packs = ["signal"]
	return game


static func _read(file: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string("res://content/" + file))
