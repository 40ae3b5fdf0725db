class_name Harbour
## Plays the small story that the Rust tests use, as a pack.

const WORLD := "res://../rust/story/tests/story/harbour.json"
const MANIFEST := '{"format_version": 1, "id": "harbour", "name": "Harbour", "version": "1"}'
## Enough for a story to look round.
const A_MOMENT := 12


## Each key of [param edits] is replaced in the story's text by its value.
static func launch(test: MenuCase, edits := {}, polish := {}) -> Launch:
	var text := FileAccess.get_file_as_string(ProjectSettings.globalize_path(WORLD))
	for old: String in edits:
		test.assert_true(text.contains(old), old)
		text = text.replace(old, edits[old])
	var folder := Session.packs.folder.get_base_dir().path_join("harbour")
	test.write_file(folder.path_join("pack.json"), MANIFEST)
	test.write_file(folder.path_join("world.json"), text)
	test.write_file(folder.path_join("locale/pl.json"), JSON.stringify(polish))
	test.assert_eq(Session.packs.import(folder, true).faults, PackedStringArray())
	var game := Launch.new_game(MenuCase.SEED)
	game.packs = ["harbour"]
	return game


static func mark(simulation: Simulation, kind: StringName) -> StoryMark:
	var found := simulation.get_story_marks().filter(func(one): return one.kind == kind)
	return found[0] if found else null


## Takes the first dialogue's first choice, in a cleared system.
static func accept(simulation: Simulation) -> void:
	simulation.advance(1)
	simulation.apply(simulation.get_dialogue().choices[0].command)
	Scenario.clear_system(simulation)


static func go_to(test: MenuCase, place: Vector2) -> void:
	Scenario.move_ship(test.simulation, place)
	test.simulation.advance(A_MOMENT)
	await test.arrive()


## Shoots the fuel tank from two cells away, which lights the fight's beacon.
static func break_the_tank(test: MenuCase) -> void:
	var simulation := test.simulation
	await go_to(test, mark(simulation, &"prop").position + Vector2.LEFT * 256.0)
	for _tick in 240:
		if mark(simulation, &"beacon"):
			break
		simulation.steer(Vector2.ZERO, Vector2.RIGHT * 256.0)
		for weapon: Weapon in simulation.get_player().find_children("*", "Weapon", false, false):
			weapon.set_trigger(true)
		simulation.advance(1)
