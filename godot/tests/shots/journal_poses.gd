extends Poser
## Each lesson, the codex, the statistics, and the HUD's alarms.

const CHAPTERS: Array[String] = ["Enemies", "Bosses", "Extensions", "Perks", "Hazards", "Regions"]
const FULL_CHAPTERS: Array[String] = [
	"Enemies", "Bosses", "Factions", "Goals", "Props", "Hazards", "Regions"
]
## The run whose codex and statistics are shown: it crosses into a new region, past a guardian.
const FIRST_LEVEL := 10
const RUN_TICKS := 12_000
const RUN_SLOT := 1
## Long enough for the last lesson's tick to pass.
const CARD_SECONDS := 1.6


func poses() -> Dictionary[String, Callable]:
	var all: Dictionary[String, Callable] = {
		"lesson_refit_fit": _fit, "lesson_refit_trade": _trade, "hud_alarms": _alarms
	}
	for lesson: StringName in Tutor.LESSONS:
		all["lesson_" + lesson] = _lesson.bind(lesson)
	for chapter: String in CHAPTERS:
		all["codex_" + chapter.to_lower()] = _after_a_run.bind(["Codex", chapter])
	for chapter: String in FULL_CHAPTERS:
		all["codex_full_" + chapter.to_lower()] = _full_codex.bind(chapter)
	all["statistics"] = _after_a_run.bind(["Statistics"])
	return all


func _lesson(lesson: StringName) -> void:
	await hands.move_to(get_window().size * 0.6)
	await open_game()
	Tutor.reach(simulation, lesson)
	screens.clear()
	await skip(CARD_SECONDS)
	assert_eq(Tutor.due(simulation), lesson)


func _fit() -> void:
	await _lesson(&"fit")
	await hands.move_to(Vector2.ONE)
	await hands.tap(KEY_I)
	await skip(0.4)


func _trade() -> void:
	await _lesson(&"dock")
	await hands.move_to(Vector2.ONE)
	Scenario.dock(simulation)
	await arrive()


func _alarms() -> void:
	await open_game(FIRST_LEVEL)
	var ship := simulation.get_player()
	for weapon: Weapon in ship.find_children("*", "Weapon", false, false):
		weapon.set_trigger(true)
	while not ship.is_energy_locked():
		simulation.advance(1)
	ship.take_damage(ship.get_shield() + ship.get_hull())
	await skip(CARD_SECONDS)


func _full_codex(chapter: String) -> void:
	await open_game()
	FullCodex.fill(simulation)
	await arrive()
	screens.clear()
	game.menus.pause()
	await press("Codex")
	await press(chapter)


func _after_a_run(buttons: Array) -> void:
	var rig: BareGame = add(BareGame.new())
	rig.start(FIRST_LEVEL).autopilot = true
	rig.simulation.advance(RUN_TICKS)
	Session.saves.write(RUN_SLOT, rig.simulation)
	rig.queue_free()
	await play(Launch.from_slot(RUN_SLOT))
	game.menus.pause()
	for button: String in buttons:
		await press(button)
