extends PlayCase
## From the title screen to the second system, by mouse and keyboard.

var _pilot: HandPilot


func test_a_new_game_is_played_into_the_second_system() -> void:
	for step: Callable in [_start, _try_thrusters, _fight, _loot, _refit, _dock, _trade, _jump]:
		await step.call()
		if not failures.is_empty():
			return


func _start() -> void:
	await open_title()
	await press("NewGame")
	await press("Explorer/Button")
	await press("Seed")
	await hands.tap(KEY_4)
	await hands.tap(KEY_2)
	await press("Start")
	assert_eq(status.seed, "42")
	assert_eq(status.difficulty_title, "Explorer")
	assert_eq(status.level, 1)
	await meet("DialogueScreen")
	await press("Skip")
	_pilot = HandPilot.new(hands, simulation)


func _try_thrusters() -> void:
	for key: Key in HandPilot.THRUST_KEYS:
		var way := HandPilot.THRUST_KEYS[key]
		await hands.key_down(key)
		var is_under_way := func() -> bool: return ship.get_velocity().dot(way) > 100.0
		await until(is_under_way, 2.0, "flight toward %s" % way)
		await hands.key_up(key)


func _fight() -> void:
	var enemies := status.enemies_total
	watch_shots()
	await persist(_pilot, _pilot.attack, func() -> bool: return status.cleared, 240.0)
	assert_gt(status.kills, enemies - 1)
	assert_true(&"plasma" in shots, "the left button fires the first weapon")
	assert_false(status.wormhole_open)


func _loot() -> void:
	var is_done := func() -> bool: return _pilot.loot().is_empty()
	assert_true(await _pilot.keep(_pilot.plunder, is_done, 90.0), "the loot is collected")
	assert_gt(status.credits, 0)
	assert_gt(status.items_found, 0)
	assert_eq(status.free_cargo, SlotAddress.CARGO_SLOTS - status.items_found)


func _refit() -> void:
	await hands.tap(KEY_I)
	await meet("RefitScreen")
	var from := SlotAddress.of(SlotAddress.CARGO, 0)
	var found := simulation.get_item(from).serial
	var to := SlotAddress.of(SlotAddress.MODULE, SlotAddress.MODULE_SLOTS - 1)
	if not simulation.can_move(from, to):
		to = SlotAddress.of(SlotAddress.WEAPON, 0)
	await hands.move_to(part("Credits"))
	var before := _stats_shown()
	await hands.drag(slot_at(from), slot_at(to))
	await hands.move_to(part("Credits"))
	assert_eq(simulation.get_item(to).serial, found)
	assert_ne(_stats_shown(), before)
	assert_eq(
		_stats_shown(), simulation.inventory.get_stat_sheet().map(func(line): return line.text)
	)
	await hands.tap(KEY_I)


func _dock() -> void:
	var fly := _pilot.approach.bind(simulation.get_layout().station)
	assert_true(await _pilot.keep(fly, _is_at_station, 60.0), "the ship reaches the station")
	await hands.tap(KEY_E)
	await meet("RefitScreen")
	assert_true(status.docked)


func _trade() -> void:
	var slot := slot_at(SlotAddress.of(SlotAddress.CARGO, 1))
	var item := slot.item
	var price := simulation.shop.get_price(item)
	var credits := status.credits
	await hands.drag(slot, part("SellZone"))
	assert_gt(price, 0)
	assert_eq(status.credits, credits + price)
	assert_eq(slot.item, null)
	await hands.drag(slot_at(SlotAddress.of(SlotAddress.BUY_BACK, 0)), slot)
	assert_eq(status.credits, credits)
	assert_eq(slot.item.serial, item.serial)
	await press("CloseButton")
	assert_false(status.docked)
	assert_true(status.wormhole_open)


func _jump() -> void:
	var aboard := Scenario.serials_aboard(simulation)
	var fly := _pilot.approach.bind(simulation.get_layout().wormhole)
	await _pilot.keep(fly, func() -> bool: return top() == "JumpDialog", 60.0)
	if await meet("JumpDialog"):
		await press("Routes/Go")
		assert_eq(status.level, 2)
		assert_ship_is_whole()
		assert_gt(status.enemies_left, 0)
		assert_eq(Scenario.serials_aboard(simulation), aboard)
		assert_eq(saved(SaveStore.AUTOSAVE).status.level, 2)


## Well inside the zone, so that the ship cannot drift out before the key is pressed.
func _is_at_station() -> bool:
	var layout := simulation.get_layout()
	var rest := ship.position + ship.get_velocity() / 2.0
	return (
		simulation.can(GameCommand.dock()) and rest.distance_to(layout.haven) < layout.haven_radius
	)


func _stats_shown() -> Array:
	var rows := part("StatSheet/Lines").get_children().filter(func(row): return row.visible)
	return rows.map(func(row: StatRow) -> String: return row.get_node("%Value").text)
