extends PackCase
## What a pack changes in a game, and what becomes of a game whose pack is gone.

const SHIPS: LookShelf = preload("res://scenes/space/shelves/ships.tres")
const SHOTS: LookShelf = preload("res://scenes/space/shelves/shots.tres")
const GUNS: LookShelf = preload("res://scenes/space/shelves/guns.tres")


func test_the_later_packs_picture_and_words_win_until_it_is_put_away() -> void:
	install("a", {"pictures/items/plasma.png": png(8), "locale/en.json": {"item.plasma": "A"}})
	install("b", {"pictures/items/plasma.png": png(9), "locale/en.json": {"item.plasma": "B"}})
	var usual := [Icons.item(&"plasma").get_width(), tr("item.plasma")]
	for case in [[["a", "b"], [9, "B"]], [["b", "a"], [8, "A"]], [[], usual]]:
		Session.packs.present(case[0])
		assert_eq([Icons.item(&"plasma").get_width(), tr("item.plasma")], case[1])


func test_a_packs_goal_route_and_faction_have_its_icons() -> void:
	var files := {"pictures/goals/a.png": png(8), "pictures/routes/a.png": png(9)}
	files["pictures/factions/a.png"] = png(10)
	install("a", files)
	Session.packs.present(["a"])
	var icons := [Icons.goal(&"a"), Icons.route(&"a"), Icons.faction(&"a")]
	assert_eq(icons.map(func(icon): return icon.get_width()), [8, 9, 10])


func test_a_handler_of_presented_may_ask_the_simulation_that_caused_it() -> void:
	install("a", {"locale/en.json": {"item.plasma": "A"}})
	var starter: Simulation = add(Simulation.new())
	starter.packs = Session.packs
	starter.pack_ids = ["a"]
	var answers := []
	var ask := func(): answers.append(starter.get_status() != null)
	Session.packs.presented.connect(ask, CONNECT_ONE_SHOT)
	assert_eq(starter.start(&""), "")
	assert_eq(answers, [true])


func test_pictures_dress_ships_guns_and_shots() -> void:
	var looks := {
		"ships": {"ray": "sniper"}, "regions": {"fen": {"like": "the_deep", "gas": "#ff0000"}}
	}
	var files := {"looks.json": looks}
	for picture in ["ships/player", "ships/whale", "guns/lance", "shots/lance"]:
		files["pictures/%s.png" % picture] = png(40, 20)
	install("art", files)
	Session.packs.present(["art"])
	var player: Node2D = add(SHIPS.make(&"player"))
	assert_eq(player.find_children("*", "Weapon", false).size(), 2)
	for sprite in [
		player.get_node("Hull/Body"),
		add(SHIPS.make(&"whale")).get_node("Hull/Body"),
		add(GUNS.make(&"lance")),
		add(SHOTS.make(&"lance")),
	]:
		assert_eq(sprite.texture.get_size(), Vector2(40, 20))
	assert_eq(add(SHIPS.make(&"ray")).scene_file_path, "res://scenes/ships/sniper.tscn")
	assert_eq(RegionLook.of("fen").gas_colour, Color.RED)
	assert_eq(RegionLook.of("fen").void_colour, RegionLook.of("the_deep").void_colour)


func test_a_packs_weapon_borrows_a_look_and_changes_its_flash_sound_and_colour() -> void:
	var lance := {"like": "mine_rack", "flash": "muzzle_rail", "sound": "rail", "colour": "#00ff00"}
	install("a", {"content/weapons.json": [LANCE], "looks.json": {"weapons": {"lance": lance}}})
	Session.packs.present(["a"])
	var feel := WeaponFeels.of(&"lance")
	assert_eq([feel.muzzle, feel.sound], [&"muzzle_rail", &"rail"])
	assert_eq(add(GUNS.make(&"lance")).scene_file_path.get_file(), "mine_rack.tscn")
	assert_eq(Icons.item(&"lance"), feel.dyed_icon())
	var halos := [&"lance", &"mine"].map(
		func(look): return add(SHOTS.make(look)).material.get_shader_parameter(&"halo_color")
	)
	assert_near(halos[0].h, Color.GREEN.h)
	assert_eq(halos[0], Dye.colour(halos[1], Color.GREEN))
	assert_ne(halos[0], halos[1])
	Session.packs.present([])
	assert_false(WeaponFeels.has(&"lance"))


func test_a_packs_ship_flies_with_both_guns_and_is_shown_in_the_inventory() -> void:
	var launch := Launch.new_game(SEED)
	launch.packs = ["workshop"]
	launch.ship = &"tinker"
	await play(launch)
	var player := simulation.get_player()
	var picture := Session.packs.picture("ships/tinker")
	assert_eq(player.get_node("Hull/Body").texture, picture)
	assert_eq(player.get_weapons().map(func(gun): return gun.kind), [&"blunderbuss", &"forker"])
	var plan := ShipPlan.picture_of(simulation.get_ship_look())
	assert_eq([plan.resource_path, plan.get_height()], ["", picture.get_width()])


func test_the_duel_flag_meets_a_packs_boss_with_its_ship_and_family() -> void:
	var line := "--duel pinwheel --build tar --ship tinker --level 20"
	var launch := GameFlags.new(line.split(" ")).launch()
	launch.packs = ["workshop"]
	await play(launch)
	assert_eq(
		[simulation.get_enemies()[0].kind, simulation.get_ship_look()], [&"pinwheel", &"tinker"]
	)
	var taken := simulation.get_talents().filter(func(talent): return talent.rank > 0)
	assert_eq(taken.map(func(talent): return talent.title)[0], "Tar Brush")


func test_a_modules_card_shows_a_count_without_a_percent_sign() -> void:
	var modules: Array = JSON.parse_string(
		FileAccess.get_file_as_string("res://content/modules.json")
	)
	var coil: Dictionary = modules.filter(func(one): return one.function.has("passive"))[0]
	coil.function.passive.stat = "chain"
	var copy := ContentCopy.new()
	copy.write("modules.json", JSON.stringify(modules))
	var loot: LootGenerator = add(LootGenerator.new())
	loot.content_dir = copy.path
	var line: StatLine = loot.plain(coil.id).lines(null)[0]
	assert_eq([line.id, line.text[0], "%" in line.text], [&"chain", "+", false])


func test_a_boss_with_no_name_goes_by_its_id() -> void:
	var enemies: Array = JSON.parse_string(
		FileAccess.get_file_as_string("res://content/enemies.json")
	)
	var pinwheel: Dictionary = enemies.filter(func(one): return one.id == "warden")[0]
	pinwheel.id = "pinwheel"
	var campaign := FileAccess.get_file_as_string("res://content/campaign.json")
	campaign = campaign.replace('"warden"', '"pinwheel"')
	install("a", {"content/enemies.json": [pinwheel], "content/campaign.json": campaign})
	await play_with(["a"], 15)
	var boss: Ship = simulation.get_enemies().filter(func(one): return one.rank == Ship.BOSS)[0]
	Scenario.move_ship(simulation, boss.position + Vector2(400, 0))
	simulation.running = true
	await ticks(30)
	var texts := game.find_children("*", "Label", true, false).map(func(one): return one.text)
	assert_true("pinwheel" in texts)
	assert_eq(texts.filter(func(text): return "enemy." in text), [])


func test_a_packs_sounds_and_music_play_and_leave_with_it() -> void:
	var ogg := FileAccess.get_file_as_bytes(DOCK_SOUND)
	var wav := FileAccess.get_file_as_bytes("res://assets/sound/effects/plasma.wav")
	install("band", {"sounds/organ.wav": wav, "music/menu.ogg": ogg})
	await open_title()
	await frames(3)
	var players := Audio.find_children("*", "FadingLoop", true, false)
	var brought := players.filter(func(piece): return piece.get_parent() is PackSounds)
	assert_true(Audio.has_cue(&"organ"))
	assert_true(brought[-1].playing)
	assert_near(brought[-1].stream.get_length(), load(DOCK_SOUND).get_length(), 0.01)
	Session.packs.present([])
	assert_false(Audio.has_cue(&"organ"))


func test_a_packs_words_are_never_markup() -> void:
	var words := "[img]res://assets/ui/logo.png[/img]"
	install("sly", {"locale/en.json": {"hazard.dust_cloud.text": words}})
	await play_with(["sly"])
	var banner: HudBanner = game.find_child("Banner", true, false)
	assert_eq(banner.find_child("Details").get_parsed_text(), words)


func test_the_example_packs_enemy_flies_with_its_own_look() -> void:
	await play_with(["armoury"], 2)
	var skates := simulation.get_enemies().filter(func(ship): return ship.kind == &"skate")
	assert_eq(skates[0].get_node("Hull/Body").texture, Session.packs.picture("ships/skate"))
	assert_eq(tr("item.harpoon"), "Harpoon")


func test_a_save_keeps_its_packs_and_opens_while_one_is_gone() -> void:
	install("lance", {"content/weapons.json": [LANCE], "locale/en.json": {"item.lance": "Lance"}})
	await play_with(["lance"])
	Session.saves.write(1, simulation)
	Session.packs.set_on("lance", false)
	await open_title()
	await play(Launch.from_slot(1))
	assert_eq([top(), tr("item.lance")], ["PauseMenu", "Lance"], "a switch is for new games")

	Session.packs.remove("lance")
	assert_eq(saved(1).missing[0], "lance 1 (pack)")
	assert_eq(game.begin(Launch.from_slot(1)), "")
	assert_true("missing: lance 1 (pack)" in part("Text").text)
	simulation.advance(60)
	Session.saves.write(1, simulation)

	install("lance", {"content/weapons.json": [LANCE]}, "2")
	assert_eq(saved(1).missing, PackedStringArray())
	game.begin(Launch.from_slot(1))
	assert_true("Back in the game: lance 2 (pack)" in part("Text").text)


func test_a_replay_finds_its_pack_or_names_it() -> void:
	install("lance", {"content/weapons.json": [LANCE]})
	await play_with(["lance"])
	simulation.advance(30)
	simulation.get_recording().write(save_path("replay.json"))
	var viewer: Simulation = add(Simulation.new())
	viewer.packs = Session.packs
	assert_eq(viewer.watch(save_path("replay.json")), "")
	Session.packs.remove("lance")
	assert_true("it needs the pack `lance` 1" in viewer.watch(save_path("replay.json")))


func test_the_bundled_packs_change_no_word_of_the_game() -> void:
	var own := TranslationServer.find_translations("pl", true)
	Session.packs.present(keys())
	TranslationServer.set_locale("pl")
	var changed := []
	for translation in own:
		for key in translation.get_message_list():
			# A key with a context begins with it.
			var context := key.get_slice("\u0004", 0) if "\u0004" in key else ""
			var text := key.split("\u0004")[-1]
			if tr(text, context) != translation.get_message(text, context):
				changed.append(key)
	assert_eq(changed, [])
	assert_eq(tr("The Held Note"), "Fermata")
