extends Poser
## The calm moments of a game, and its screens.

const FIRST_GUARDIAN := 15
const MID_GAME := 40
const LATE_GAME := 301
const LAST_SYSTEM := 1000
const CARGO := 13
const LATE_PICKS := 14
const CREDITS := 25_000
## Long enough for banners and explosions to pass.
const CALM_SECONDS := 6.0
const LONGEST_DEATH_TICKS := 20_000


func poses() -> Dictionary[String, Callable]:
	return {
		"start": _start,
		"inventory_tooltip": _tooltip,
		"inventory_drag": _drag,
		"draft": _draft.bind(LATE_PICKS),
		"hud_build": _acting,
		"draft_capstone": _draft.bind(0, &"capstone"),
		"draft_bargain": _draft.bind(0, &"bargain"),
		"draft_fusion": _draft.bind(0, &"fusion"),
		"draft_mastery": _mastery,
		"draft_first": _draft.bind(0),
		"build": _key.bind(KEY_T),
		"shop": _shop,
		"prize": _victory.bind(FIRST_GUARDIAN, "PrizeScreen"),
		"wormhole": _wormhole,
		"pause": _key.bind(KEY_ESCAPE),
		"death": _death,
		"ending": _victory.bind(LAST_SYSTEM, "EndingScreen"),
	}


func _start() -> void:
	await hands.move_to(get_window().size * 0.6)
	await play(Launch.new_game(SEED))


func _mid_game() -> void:
	await open_game(MID_GAME)
	Scenario.set_cargo(simulation, CARGO)
	Scenario.set_credits(simulation, CREDITS)
	await skip(CALM_SECONDS)


func _key(key: Key) -> void:
	await _mid_game()
	await hands.tap(key)


## After [param picks], it picks on until a talent of [param tier] is on offer.
func _draft(picks: int, tier := &"") -> void:
	await open_game(LATE_GAME if tier else MID_GAME)
	Scenario.free_picks(simulation, CREDITS)
	Scenario.pick_talents(simulation, picks)
	var is_wanted := func(talent): return tier.is_empty() or talent.tier == tier
	while not simulation.get_talent_offer().any(is_wanted):
		if not assert_gt(simulation.get_status().talent_points, 1, "picks left"):
			break
		Scenario.pick_talents(simulation, 1)
	screens.clear()
	await arrive()
	await hands.tap(KEY_T)
	await hands.move_to(get_window().size / 2)
	await skip(1.0)


func _mastery() -> void:
	await open_game(LAST_SYSTEM)
	Scenario.free_picks(simulation, CREDITS)
	assert_true(Scenario.pick_until_mastery(simulation) >= 0, "a mastering pick is on offer")
	screens.clear()
	await arrive()
	await hands.tap(KEY_T)
	await skip(1.0)


func _acting() -> void:
	var launch := Launch.new_game(SEED, &"", MID_GAME)
	launch.ship = &"needle"
	await play(launch)
	Shipyard.join_crowd(simulation, 400.0)
	simulation.autopilot = true
	await skip(CALM_SECONDS)


func _tooltip() -> void:
	await _key(KEY_I)
	await hands.move_to(slot_at(SlotAddress.of(SlotAddress.CARGO, 0)))


func _drag() -> void:
	await _key(KEY_I)
	var from := slot_at(SlotAddress.of(SlotAddress.CARGO, 1))
	await hands.carry(from, slot_at(SlotAddress.of(SlotAddress.MODULE, 2)))


func _shop() -> void:
	await hands.move_to(Vector2.ONE)
	await _mid_game()
	Scenario.dock(simulation)
	await arrive()


func _victory(level: int, screen_name: String) -> void:
	await open_game(level)
	Scenario.clear_system(simulation)
	await skip(CALM_SECONDS)
	await meet(screen_name)


func _wormhole() -> void:
	await hands.move_to(get_window().size * Vector2i(2, 1) / Vector2i(5, 2))
	await _mid_game()
	await reach_wormhole()
	simulation.running = true
	await skip(CALM_SECONDS)


func _death() -> void:
	await play(Launch.new_game(SEED, &"ace", FIRST_GUARDIAN))
	for _tick: int in LONGEST_DEATH_TICKS:
		if simulation.get_status().destroyed:
			break
		var course := simulation.get_contacts().positions[0] - simulation.get_player().position
		simulation.steer(course.normalized(), course)
		simulation.advance(1)
	await skip(CALM_SECONDS)
	await meet("DeathScreen")
