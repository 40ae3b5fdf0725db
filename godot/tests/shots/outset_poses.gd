extends Poser
## The ways into and out of an expedition.

const FIGHT_TICKS := 420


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
		"outset_won": _won,
	}


func _suspend(stop: int, heat: int) -> void:
	Voyage.suspend_at(self, Session.profile.make_setup(SEED, &"ox", heat), stop, FIGHT_TICKS)


func _resume(stop: int, heat: int) -> void:
	_suspend(stop, heat)
	await play(Launch.resumed_expedition())
	Scenario.edit_save(simulation, r'"assisted":\s*\Ktrue', "false")


func _suspended_title() -> void:
	await open_game(12)
	await open_title()
	_suspend(3, 0)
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
	await _resume(3, 4)
	game.menus.pause()


func _lost() -> void:
	await _resume(8, 2)
	screens.clear()
	Voyage.perish(simulation)
	await meet("ExpeditionEnding")
	await skip(2.0)


func _won() -> void:
	await _resume(Voyage.LAST_STOP, 0)
	screens.clear()
	Voyage.win(simulation)
	await meet("ExpeditionEnding", 15.0)
	await skip(1.2)
