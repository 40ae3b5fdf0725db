extends Poser
## The ways into and out of an expedition.


func poses() -> Dictionary[String, Callable]:
	return {
		"outset_title": _suspended_title,
		"outset_new": _set_up.bind(""),
		"outset_locked": _locked,
		"outset_heat": _hot.bind(false),
		"outset_rules": _hot.bind(true),
		"outset_daily": _set_up.bind("DailyTab"),
		"outset_code_blank": _set_up.bind("CodeTab"),
		"outset_code": _code.bind(""),
		"outset_code_refused": _code.bind("7"),
		"outset_keypad": _keypad,
		"outset_pause": _pause,
		"outset_lost": _lost,
		"outset_won": _won.bind(false),
		"outset_won_again": _won.bind(true),
	}


## The autopilot flies to that sector's boss, so that the build and the damage are real.
func _resume(sector: int, heat: int) -> void:
	var rig: BareGame = add(BareGame.new())
	rig.simulation.start_expedition(Session.profile.make_setup(SEED, &"wayfarer", heat))
	rig.simulation.apply(GameCommand.assist(0.25))
	var aim := rig.simulation.expedition.get_sectors()[sector]
	_let_fly(rig.simulation, aim.first_column + aim.columns)
	ExpeditionStore.at(Session.saves.folder).keep(rig.simulation)
	rig.queue_free()
	await play(Launch.resumed_expedition())
	for mark: String in ["assisted", "sandbox"]:
		Scenario.edit_save(simulation, r'"%s":\s*\Ktrue' % mark, "false")


func _let_fly(flown: Simulation, stop: int) -> void:
	flown.autopilot = true
	while flown.expedition.get_run().stop < stop and not flown.expedition.get_run().ended:
		flown.advance(30)


func _suspended_title() -> void:
	await open_game(12)
	await open_title()
	Voyage.suspend_at(self, ExpeditionSetup.make(SEED, &"ox", 0), 3)
	await open_title()


func _set_up(tab: String) -> void:
	await open_title()
	await press("Expedition")
	if not tab.is_empty():
		await press(tab)


func _locked() -> void:
	Veteran.install()
	await _set_up("")
	await hands.move_to(part("Salamander"))


func _hot(with_rules: bool) -> void:
	Options.set_flag(&"all_unlocked", true)
	Session.packs.set_on("armoury", true)
	await _set_up("")
	await frames(2)
	var ladder: HeatLadder = part("Ladder")
	await hands.click(ladder.global_position + ladder.centre_of(3 if with_rules else 19))
	if with_rules:
		await press("Rules")


func _code(slip: String) -> void:
	await _set_up("CodeTab")
	part("Code").text = ExpeditionStore.code_of(Session.profile.make_setup(SEED, &"ox", 6)) + slip
	part("Code").text_changed.emit(part("Code").text)


func _keypad() -> void:
	await _set_up("CodeTab")
	for _press: int in 4:
		await hands.pad_tap(JOY_BUTTON_A)


func _pause() -> void:
	await _resume(0, 4)
	game.menus.pause()


func _lost() -> void:
	await _resume(1, 2)
	screens.clear()
	Voyage.perish(simulation)
	await meet("ExpeditionEnding")
	await skip(2.0)


func _won(is_veteran: bool) -> void:
	if is_veteran:
		Veteran.install()
	await _resume(-1, 0)
	screens.clear()
	Voyage.win(simulation)
	await meet("ExpeditionEnding", 15.0)
	await skip(1.2)
	if is_veteran:
		await hands.move_to(part("Talents").get_child(1))
