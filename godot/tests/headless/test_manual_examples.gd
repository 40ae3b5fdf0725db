extends PackCase
## Runs the code blocks of the designers' pages, and of the pages on saves and replays.
##
## test_designing_page.gd follows designing.md, and rust/lab/tests/cli/manual.rs runs `cargo lab`.

const Blocks := preload("res://tests/support/manual_blocks.gd")
const ProjectFiles := preload("res://tests/support/project_files.gd")
const DEVELOPERS_PAGES := ["architecture.md", "replays.md", "saves.md"]
const OTHER_PAGES := ["balance.md", "designing.md", "reference.md"]
const COMMANDS := ["cargo lab ", "cargo play ", "./thousand-suns ", "cargo run ", "godot "]
## The notes that a pack gets for what its page says that it leaves out.
const EXPECTED_NOTES := {
	night_post = "it is not translated",
	packs = "^looks.json: (ships.whale|weapons.franker|regions.salt_flats): ",
}
const EXAMPLE := """extends Node
var printed := []
func _ready() -> void:
%s
"""


func test_every_block_is_of_a_kind_that_a_test_runs() -> void:
	for page in _pages():
		var text := Blocks.text_of(page)
		assert_eq(Blocks.of(page).size() * 2, text.count("```"), page + " has a stray fence")
		assert_false("\n\n    " in text, page + " has a block with no fence")
		for block in Blocks.of(page):
			assert_true(block.language in ["json", "gdscript", "rust", "sh", "text"], page)
			assert_eq(block.file != "", block.language in ["json", "rust"], block.text)
	for line in _command_lines(""):
		assert_true(COMMANDS.any(line.begins_with), line)


func test_each_script_prints_what_its_comments_say() -> void:
	var promise := RegEx.create_from_string(r"(?m)^print\(.*\)  # ([^:\n]+)")
	for block in _blocks("gdscript"):
		var script := GDScript.new()
		script.source_code = EXAMPLE % block.text.replace("print(", "printed.append(").indent("\t")
		if not assert_eq(script.reload(), OK, block.text):
			continue
		var example := add(script.new())
		var promised := promise.search_all(block.text).map(func(found): return found.get_string(1))
		assert_eq(example.printed.map(func(value): return str(value)), promised, block.text)
		example.free()


func test_each_pack_loads_without_a_note_and_its_content_plays() -> void:
	var packs := _packs()
	assert_gt(packs.size(), 0)
	for id: String in packs:
		install(id, packs[id])
		var expected := RegEx.create_from_string(EXPECTED_NOTES.get(id, "^$"))
		for note in Session.packs.list()[keys().find(id)].notes:
			assert_ne(expected.search(note), null, "%s: %s" % [id, note])
		var playing := _game_with(id)
		for file: String in packs[id]:
			if file.begins_with("content/"):
				for entry: Dictionary in packs[id][file]:
					_try(playing, file.get_file().get_basename(), entry)
		Session.packs.remove(id)


func test_the_boss_with_parts_cannot_be_hurt_until_both_are_gone() -> void:
	install("encounters", _packs().encounters)
	var playing := _game_with("encounters")
	assert_eq(Trials.duel(playing, &"top", Ship.BOSS, 20, 1, &"", ""), "")
	playing.advance(240)
	var parts := playing.get_enemies().filter(func(ship): return ship.kind == &"top_vane")
	if assert_eq(parts.size(), 2):
		var boss: Ship = parts[0].get_host()
		for vane: Ship in parts:
			assert_true(boss.is_shielded())
			Scenario.destroy(playing, vane)
		assert_false(boss.is_shielded())


func test_the_expeditions_event_offers_its_choices_at_a_signal() -> void:
	var files: Dictionary = _packs().breakers_yard
	var chart: Dictionary = JSON.parse_string(ContentCopy.new().read("expedition.json"))
	chart.sectors[0] = [{level = 4, stops = ["event"]}] + chart.sectors[0].slice(3)
	files["content/expedition.json"] = chart
	files["content/events.json"] = {world = {}, story = {storyVersion = 1}}
	install("breakers_yard", files)
	var playing := _game_with("breakers_yard")
	assert_eq(playing.start_expedition(ExpeditionSetup.make(SEED, &"", 0)), "")
	playing.advance(60)
	if assert_true(playing.has_dialogue()):
		assert_eq(playing.get_dialogue().choices.size(), 2)


func test_the_game_takes_each_command_line() -> void:
	var packs := _packs()
	for line in _command_lines("./thousand-suns ") + _command_lines("cargo play "):
		var given := (
			line.get_slice(" -- ", 1) if " -- " in line else line.trim_prefix("cargo play ")
		)
		var flags := GameFlags.new(given.split(" "))
		assert_eq(flags.fault, "", line)
		if flags.has("--pack"):
			var launch := flags.launch()
			launch.packs = [flags.value("--pack").get_file().replace("-", "_")]
			install(launch.packs[0], packs[launch.packs[0]])
			var playing: Simulation = add(BareGame.new()).simulation
			assert_eq(launch.begin(playing, Session.saves), "", line)
			assert_true(playing.has_story(), line)


## These need a compiler or a window, so they are only checked for what they name.
func test_the_tools_command_lines_name_what_exists() -> void:
	for line in _command_lines("cargo run "):
		var baker := line.get_slice(" -p ", 1).get_slice(" ", 0)
		var manifest := _source("rust/%s/Cargo.toml" % baker.trim_prefix("suns-"))
		assert_true('name = "%s"' % baker in manifest, line)
		var arguments := line.get_slice(" -- ", 1).split(" ")
		var folder := arguments[0].replace("godot/", "res://")
		var pattern := "*%s*" % "".join(arguments.slice(1)).get_file()
		assert_false(ProjectFiles.matching(folder, [pattern]).is_empty(), line)
	for line in _command_lines("godot "):
		var scene: PackedScene = load(line.get_slice(" -- ", 0).rsplit(" ", true, 1)[1])
		var script := FileAccess.get_file_as_string(scene.resource_path.get_basename() + ".gd")
		for word in line.get_slice(" -- ", 1).split(" "):
			assert_true(not word.begins_with("--") or '"%s"' % word in script, word)


func test_rust_is_quoted_from_the_source() -> void:
	for block in _blocks("rust"):
		assert_true(block.text in _source(block.file), block.file)


func test_the_files_of_the_saves_folder_are_read() -> void:
	var playing: Simulation = add(BareGame.new()).start()
	for slot: int in [SaveStore.QUICK_SAVE, SaveStore.AUTOSAVE]:
		assert_eq(Session.saves.write(slot, playing), "")
	for block in _blocks("json"):
		if block.file.begins_with("saves/"):
			write_file(save_path(block.file.get_file()), block.text)
	assert_eq(Session.saves.slots()[0], SaveStore.QUICK_SAVE, "order.json decides")
	var records := SurvivalStore.at(Session.saves.folder).records()
	assert_eq(records.map(func(run): return [run.round, run.kills]), [[7, 612]])


func test_the_page_on_saves_has_a_real_code_and_the_present_version() -> void:
	var page := Blocks.text_of("developers/saves.md")
	var code := RegEx.create_from_string(r"`(\w{4}(-\w{4}){3})`").search(page).get_string(1)
	var fault := ExpeditionStore.read_code(code).fault
	assert_true(fault.is_empty() or "other rules" in fault, fault)
	Session.saves.write(SaveStore.AUTOSAVE, add(BareGame.new()).start())
	var save: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(save_path("auto.json")))
	assert_true("`%s` and %d |" % [save.format, save.version] in page)


func _pages() -> Array[String]:
	var pages: Array[String] = []
	for file in DirAccess.get_files_at(ProjectSettings.globalize_path(Blocks.DOCS) + "/designers"):
		if file not in OTHER_PAGES:
			pages.append("designers/" + file)
	for file: String in DEVELOPERS_PAGES:
		pages.append("developers/" + file)
	return pages


func _blocks(language: String) -> Array[Dictionary]:
	var blocks: Array[Dictionary] = []
	for page in _pages():
		blocks.append_array(Blocks.in_language(page, language))
	assert_gt(blocks.size(), 0, language)
	return blocks


func _command_lines(start: String) -> Array[String]:
	var lines: Array[String] = []
	for block in _blocks("sh"):
		lines.append_array(Array(block.text.split("\n", false)))
	return lines.filter(func(line): return line.begins_with(start))


## The files of each pack, by its id. A block belongs to the pack whose folder its path begins with,
## such as `night-post`, or else to one that is named after its page.
func _packs() -> Dictionary:
	var packs := {}
	for page in _pages():
		for block in Blocks.in_language(page, "json"):
			var folder: String = block.file.get_slice("/", 0)
			if folder in ["saves", "moments.json"]:
				continue
			var has_folder := "/" in (block.file as String) and folder not in ["content", "locale"]
			var id := folder.replace("-", "_") if has_folder else page.get_file().get_basename()
			var file: String = block.file.trim_prefix(folder + "/") if has_folder else block.file
			var files: Dictionary = packs.get_or_add(id, {})
			if file.begins_with("content/"):
				var entries: Variant = JSON.parse_string(block.text)
				files.get_or_add(file, []).append_array(entries if entries is Array else [entries])
			else:
				assert_false(files.has(file), "%s has two of %s" % [id, file])
				files[file] = block.text
	return packs


func _game_with(id: String) -> Simulation:
	var playing: Simulation = add(BareGame.new()).simulation
	playing.packs = Session.packs
	playing.pack_ids = [id]
	return playing


## Plays an entry of those tables that a trial can stage.
func _try(playing: Simulation, table: String, entry: Dictionary) -> void:
	match table:
		"weapons" when entry.has("drop_weight"):
			assert_eq(Trials.weapon_range(playing, entry.id, 1, false, true), "")
			var target := playing.get_enemies()[0]
			playing.steer(Vector2.ZERO, target.position - playing.get_player().position)
			playing.get_player().get_weapons()[0].set_trigger(true)
			_assert_hurts(playing, target, entry.id)
		"enemies" when not entry.has("purpose"):
			assert_eq(Trials.duel(playing, entry.id, Ship.NORMAL, 20, 1, &"", ""), "")
			_assert_hurts(playing, playing.get_player(), entry.id)
		"families", "talents", "perks":
			assert_eq(Trials.duel(playing, &"strafer", Ship.NORMAL, 1, 1, &"", entry.id), "")
		"ships":
			playing.ship_id = entry.id
			assert_eq(playing.start(&""), "")
			assert_true(playing.can(GameCommand.manoeuvre()), entry.id)


func _assert_hurts(playing: Simulation, victim: Ship, what: String) -> void:
	var hits := []
	victim.damaged.connect(func(_shield, _hull, at): hits.append(at))
	for second in 60:
		if victim.is_player():
			# A ship that sat still might be in a gap of the pattern for ever.
			playing.steer(Vector2.from_angle(second * 2.0), Vector2.RIGHT)
		playing.advance(60)
		if not hits.is_empty():
			break
	assert_false(hits.is_empty(), what + " lands a hit")


func _source(path: String) -> String:
	var text := FileAccess.get_file_as_string(ProjectSettings.globalize_path("res://../" + path))
	return text.replace("\r\n", "\n")
