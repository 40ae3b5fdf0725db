extends PackCase
## How a running game stores its expedition, and how one is watched again and shared.

## Of the rules of version 4.
const OLD_CODE := "2000003G00000HK3"

var store: ExpeditionStore:
	get:
		return ExpeditionStore.at(Session.saves.folder)


func test_a_run_is_stored_as_it_goes_and_is_resumed_where_it_was_left() -> void:
	await _embark()
	assert_eq([store.suspended().stop, store.suspended().ship], [1, &"ox"])
	simulation.advance(60)
	var is_stored := func() -> bool: return store.suspended().seconds == _seconds()
	await ticks(roundi(GameSaver.KEEP_SECONDS * 60))
	await until(is_stored, 30.0, "a write that nothing asked for")
	_jump()
	assert_eq(store.suspended().stop, 2)
	simulation.advance(30)
	screens.clear()
	game.menus.pause()
	await frames()
	assert_true(is_stored.call())
	var left := [simulation.get_campaign(), _seconds(), simulation.get_player().position]
	await open_title()
	await play(Launch.resumed_expedition())
	assert_eq([simulation.get_campaign(), _seconds(), simulation.get_player().position], left)
	assert_eq(Session.saves.slots().size(), 0)


func test_a_death_is_stored_in_its_tick_and_the_whole_run_is_watched_again() -> void:
	await _embark()
	_jump()
	simulation.advance(20)
	game.saver.autosave()
	await play(Launch.resumed_expedition())
	var told := []
	game.saver.run_finished.connect(told.append)
	simulation.apply(GameCommand.undock())
	Scenario.destroy(simulation, simulation.get_player())
	var id := simulation.get_campaign()
	assert_false(FileAccess.file_exists(save_path("expedition/run.json")))
	assert_eq([told, game.saver.news.run_id], [[game.saver.news], id])
	assert_eq(ExpeditionStore.read_code(game.saver.news.code).setup.seed, SEED)
	assert_eq(game.saver.try_autosave(), "")
	assert_eq(store.suspended(), null)
	assert_eq(Session.profile.get_history().size(), 1)
	var lasted := _seconds()

	Session.watch(store.replay_of(id))
	await arrive()
	var viewer := get_tree().current_scene as ReplayViewer
	await hands.click(viewer.bar.get_node("%Next"))
	assert_eq(viewer.bar.get_node("%Stop").text, "Stop 2")
	assert_eq(viewer.simulation.expedition.get_run().stop, 2)
	await arrive()
	viewer.screens.clear()
	await hands.click(viewer.bar.get_node("%Previous"))
	assert_eq(viewer.simulation.expedition.get_run().stop, 1)
	viewer.simulation.advance(Scenario.LONGEST_CLEAR_TICKS)
	assert_true(viewer.bar.over and ReplayOutcome.new(viewer.simulation).matches)
	assert_eq(viewer.simulation.get_status().seconds, lasted)
	await arrive()
	viewer.screens.clear()
	await hands.click(viewer.bar.get_node("%Exit"))
	await arrive()
	assert_ne(title, null)


func test_an_end_that_cannot_be_entered_is_told_and_tried_again() -> void:
	await _embark()
	var obstacle := save_path(".profile.json.draft")
	DirAccess.make_dir_absolute(obstacle)
	Scenario.destroy(simulation, simulation.get_player())
	assert_eq([game.saver.news.run_id, game.saver.end_fault.is_empty()], ["", false])
	assert_eq(store.suspended(), null)
	DirAccess.remove_absolute(obstacle)
	assert_eq(game.saver.try_autosave(), "")
	assert_eq(Session.profile.get_history().size(), 1)


func test_an_abandoned_run_is_not_stored_again_on_the_way_out() -> void:
	await _embark()
	assert_eq(game.saver.abandon(), "")
	simulation.advance(5)
	assert_eq(game.saver.try_autosave(), "")
	assert_eq(store.suspended(), null)
	assert_eq(Session.profile.get_history().size(), 1)
	assert_eq(game.begin(Launch.resumed_expedition()), "There is no expedition to go on with.")


func test_a_modded_run_waits_for_its_packs_and_has_no_code() -> void:
	install("lance", {"content/weapons.json": [LANCE]})
	var bare: Simulation = add(BareGame.new()).simulation
	var launch := Launch.expedition(ExpeditionSetup.make(SEED, &"ox", 0))
	launch.packs = ["lance"]
	assert_eq(launch.begin(bare, Session.saves), "")
	store.keep(bare)
	Session.packs.remove("lance")
	assert_true(store.suspended().modded)
	assert_true(store.resume(bare).ends_with("cannot be used:\nlance 1 (pack)"))
	install("lance", {"content/weapons.json": [LANCE]})
	assert_eq(store.resume(bare), "")
	assert_eq(store.finish(bare).code, "")


func test_a_code_gives_the_same_run_and_a_mistyped_one_its_reason_in_both_languages() -> void:
	var setup := Session.profile.make_setup(ExpeditionStore.random_seed(), &"ox", 3)
	var code := ExpeditionStore.code_of(setup)
	var read := ExpeditionStore.read_code(code.to_lower() + "\n").setup
	for key: String in ["seed", "ship", "heat", "locked_families", "locked_weapons"]:
		assert_eq(read.get(key), setup.get(key), key)
	var reasons := {}
	for language: StringName in [&"pl", &"en"]:
		Options.set_choice(&"language", language)
		for typed: String in ["7", code + "7", "U", "0".repeat(16), OLD_CODE]:
			var reading := ExpeditionStore.read_code(typed)
			assert_true(reading.setup == null and "{" not in reading.fault, reading.fault)
			reasons[reading.fault] = true
	assert_eq(reasons.size(), 10, str(reasons.keys()))


func test_the_daily_follows_the_date_in_utc() -> void:
	var daily := ExpeditionStore.daily("2027-01-02")
	assert_eq([daily.daily, daily.heat, daily.locked_weapons.size()], ["2027-01-02", 0, 0])
	assert_ne(daily.seed, ExpeditionStore.daily("2027-01-03").seed)
	var before := Time.get_date_string_from_system(true)
	assert_true(ExpeditionStore.daily().daily in [before, Time.get_date_string_from_system(true)])
	assert_eq(ExpeditionStore.daily("2027-02-30"), null)


func _embark() -> void:
	await play(Launch.expedition(ExpeditionSetup.make(SEED, &"ox", 0)))
	simulation.running = false


func _jump() -> void:
	Scenario.clear_system(simulation)
	assert_true(simulation.apply(GameCommand.jump(false)))


func _seconds() -> float:
	return simulation.get_status().seconds
