extends HudCase
## Panels fade over danger, and share the smallest window without overlapping.


func test_a_panel_fades_while_an_enemy_or_the_ship_is_behind_it() -> void:
	await start(1)
	var fader: PanelFader = part("Fader")
	for ship: Ship in [simulation.get_enemies()[0], simulation.get_player()]:
		for panel: Control in [part("SlotBar"), part("Minimap")]:
			_put_behind(panel, ship.position)
			await frames(12)
			assert_near(fader.opacity_of(panel), fader.faded_opacity, 0.001, panel.name)
	_put_behind(part("Minimap"), Vector2(1e5, 1e5))
	await until(func(): return fader.opacity_of(part("Minimap")) == 1.0, 1.5, "its return")


func test_a_faded_panel_of_words_keeps_them_readable() -> void:
	await start(1)
	hud.set_process(false)
	var fader: PanelFader = part("Fader")
	for title: String in ["BossBars", "BossCard", "Banner", "Radio", "Lesson", "Minimap"]:
		var panel: Control = part(title)
		panel.show()
		await frames(2)
		fader.measure_room()
		_put_behind(panel, simulation.get_player().position)
		fader.look_behind(simulation)
		await frames(12)
		assert_lt(fader.opacity_of(panel), 0.5, title)
		assert_eq(fader.words_opacity_of(panel) > 0.8, title != "Minimap", title)
		panel.hide()


func test_a_hostile_shot_is_a_danger_and_the_players_own_is_none() -> void:
	await start(1)
	var shots := {}
	simulation.fight.shot_fired.connect(
		func(_id, _look, muzzle, way, hostile): shots.get_or_add(hostile, [muzzle, way])
	)
	game.weapon(0).set_trigger(true)
	simulation.advance(1)
	game.weapon(0).set_trigger(false)
	assert_eq(_dangers_ahead_of(shots[false]), [0])
	Scenario.move_ship(simulation, simulation.get_contacts().positions[0] + Vector2(0, 400))
	for _tick in 600:
		if not shots.has(true):
			simulation.advance(1)
	assert_eq(_dangers_ahead_of(shots[true]), [1])


func test_news_with_no_room_waits_with_its_clock_stopped() -> void:
	await start(1)
	var note: DiscoveryNote = part("DiscoveryNote")
	note.seconds = 0.1
	note.fade_seconds = 0.05
	part("PilotPanel").custom_minimum_size.y = 390.0
	Scenario.destroy(simulation, simulation.get_enemies()[0])
	await frames(30)
	assert_true(note.visible and note not in panels())
	part("PilotPanel").custom_minimum_size.y = 0.0
	await frames(2)
	assert_true(note in panels())
	await until(func(): return not note.visible, 1.0, "the note's end")


func test_a_level_is_told_once_whatever_follows_it() -> void:
	await start(1)
	var banner: HudBanner = part("Banner")
	hud.set_process(false)
	banner.least_seconds = 0.05
	banner.fade_seconds = 0.02
	banner.make_way()
	for interrupt: Callable in [banner.announce_wormhole, simulation.journey.docked.emit]:
		banner.announce_level(2)
		banner.note_calm()
		assert_eq(part("Banner/Title").text, "Pilot level 2")
		interrupt.call()
		var told := []
		for _frame in 20:
			if banner.visible:
				told.append(part("Banner/Title").text)
			await frames()
		assert_false("Pilot level 2" in told or banner.visible)


func _put_behind(panel: Control, place: Vector2) -> void:
	get_viewport().canvas_transform = Transform2D(0.0, panel.get_global_rect().get_center() - place)


func _dangers_ahead_of(shot: Array) -> Array:
	return Array(simulation.find_dangers([Rect2(shot[0] + shot[1] * 60.0, Vector2.ZERO).grow(4.0)]))
