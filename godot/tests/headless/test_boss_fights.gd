extends Sparring
## How a boss fight is shown in the real game: its entrance, bar, camera, phases and death.

const ENTRANCE_SECONDS := 4.0

var _camera: ChaseCamera:
	get:
		return game.get_node("Space/Camera")
var _daylight: Daylight:
	get:
		return game.get_node("Space/Daylight")
var _card: BossCard:
	get:
		return game.get_node("Hud").get_node("%BossCard")
var _bars: BossBars:
	get:
		return game.get_node("Hud").get_node("%BossBars")


func before_each() -> void:
	super()
	timeout_seconds = 240.0
	await hands.resize_window(Options.LEAST_WINDOW)


func test_an_entrance_names_the_boss_and_leaves_the_controls_alone() -> void:
	await duel(&"warden", 15)
	Ears.take()
	await until(func(): return _card.visible, 1.0, "the card")
	assert_true("boss_entrance" in Ears.take())
	assert_eq(_card.get_node("%Title").text, "The Warden")
	assert_eq(_card.get_node("%Epithet").text, tr("enemy.warden.title"))
	assert_false(_bars.visible, "the bar waits for the card")
	assert_false(game.get_node("Hud").get_node("%Banner").visible, "the banner makes way")
	await hands.key_down(KEY_D)
	await ticks(30)
	assert_gt(simulation.get_player().get_velocity().x, 100.0)
	assert_lt(_daylight.light.r, 0.7)
	await hands.key_up(KEY_D)
	await skip(ENTRANCE_SECONDS)
	assert_eq([_card.visible, _bars.visible], [false, true])
	assert_gt(_daylight.light.r, 0.95)


func test_the_bar_says_why_a_boss_cannot_be_hurt() -> void:
	await duel(&"arbiter", 125)
	await skip(ENTRANCE_SECONDS)
	var reason := _bars.lead.notes.reason
	assert_eq(reason.text, "")
	await wear_down_to(1)
	await skip(0.3)
	assert_eq(reason.text, "Shielded: entering phase 2 of 3")
	await skip(2.0)
	var seals := parts_of(enemy).filter(func(ship: Ship): return ship.is_shielding())
	assert_eq(reason.text, "Shielded. Destroy: %s ×%d" % [seals[0].get_title(), seals.size()])
	assert_true(enemy.get_node("Dressing/Shielding/Shell").visible)
	var link: LightStrip = seals[0].get_node("Dressing/Shielding/Link")
	assert_lt(link.to_global(Vector2.RIGHT).distance_to(enemy.position), enemy.get_radius())

	Ears.take()
	for seal: Ship in seals:
		seal.take_damage(Scenario.OVERKILL)
	await ticks(3)
	var heard := Ears.take()
	assert_true("part_lost" in heard and "boss_exposed" in heard, str(heard))
	assert_eq(_wrecks().size(), seals.size())
	await skip(0.3)
	assert_eq(reason.text, "")
	assert_false(enemy.get_node("Dressing/Shielding/Shell").visible)


func test_both_ships_stay_clear_of_the_panels_in_the_smallest_window() -> void:
	var least_zoom := INF
	for kind: StringName in [&"warden", &"eclipse"]:
		await duel(kind, 15)
		circle()
		await skip(ENTRANCE_SECONDS)
		var bearings := {}
		for _look: int in 40:
			await skip(0.5)
			bearings[floori(simulation.get_player().position.angle_to_point(enemy.position))] = true
			least_zoom = minf(least_zoom, _camera.zoom.x)
			_assert_in_the_clear(enemy)
			_assert_in_the_clear(simulation.get_player())
		assert_gt(bearings.size(), 4, "the boss was on every side")
	assert_lt(least_zoom, _camera.usual_zoom * 0.9, "it draws back")


func test_the_ship_is_kept_in_view_when_a_boss_cannot_be() -> void:
	var framing := Framing.new()
	framing.measure(Vector2(1024, 600), [Rect2(300, 520, 424, 80)])
	var circles := PackedVector3Array([Vector3(0, -3000, 100), Vector3(0, 0, 50)])
	assert_near(framing.centre_for(circles, 1.0, Vector2.ZERO).y, -170.0, 0.5)


func test_a_dead_boss_flies_apart_and_the_camera_comes_back() -> void:
	await duel(&"warden", 15)
	await skip(ENTRANCE_SECONDS)
	var hull: HullLook = enemy.get_node("Hull")
	simulation.autopilot = true
	enemy.take_damage(Scenario.OVERKILL)
	await skip(0.5)
	assert_true(hull.is_visible_in_tree(), "the hull burns on")
	await skip(1.0)
	assert_false(hull.visible)
	var broken: Array = game.get_node("Space/Debris").showing()
	for picture: Sprite2D in hull.pictures():
		assert_true(broken.any(func(pieces): return pieces.texture == picture.texture))
	await until(func(): return _wrecks().is_empty() and _camera.subjects.is_empty(), 4.0, "calm")
	await until(func(): return _camera.zoom.x > _camera.usual_zoom * 0.99, 4.0, "the usual zoom")


func test_nothing_shakes_when_the_player_has_turned_that_off() -> void:
	Options.set_number(&"shake", 0.0)
	await duel(&"warden", 15)
	var hull: HullLook = enemy.get_node("Hull")
	var widest := 0.0
	for tick: int in 240:
		if tick == 180:
			enemy.take_damage(Scenario.OVERKILL)
		await ticks(1)
		widest = maxf(widest, _camera.offset.length() + hull.position.length())
	assert_eq(widest, 0.0)


func test_the_eclipse_comes_alone_in_the_dark_and_its_death_brings_dawn_and_the_ending() -> void:
	await open_game(1000)
	await square_up()
	await clear_the_way_for(&"eclipse")
	await skip(ENTRANCE_SECONDS * 2.0)
	assert_eq(simulation.get_status().enemies_left, 1)
	assert_eq(game.get_node("Space/Feedback/Music").piece, &"eclipse")
	assert_near(_daylight.light.r, _daylight.night.r, 0.01)
	enemy.take_damage(Scenario.OVERKILL)
	await skip(game.menus.dawn_seconds - 1.0)
	assert_eq(top(), "", "the dawn is not cut short")
	assert_gt(_daylight.light.r, 1.5)
	assert_true(_daylight.sun.visible)

	await meet("EndingScreen")
	var tiles := part("Guardians").get_children()
	assert_eq(tiles.size(), simulation.journey.get_guardians().size())
	assert_eq(tiles[-1].get_node("Name").text, "The Eclipse")
	var names := tiles.map(func(tile): return tile.get_node("Name").text)
	assert_true("—" in names, "a pilot who began here has not met them all")
	await until(func(): return tiles[-1].modulate.a == 1.0, 5.0, "the last guardian")
	for language: String in ["en", "pl"]:
		Options.set_choice(&"language", language)
		await frames(3)
		var window := Rect2(Vector2.ZERO, Options.LEAST_WINDOW)
		assert_true(window.encloses(part("Window").get_global_rect()), language)


func test_a_story_tells_its_end_before_the_ending_looks_back() -> void:
	var launch := Launch.new_game(SEED, &"", 1000)
	launch.packs = ["campaign"]
	await play(launch)
	simulation.running = false
	_talk_it_out()
	screens.clear()
	Scenario.clear_system(simulation)
	await meet("DialogueScreen", game.menus.dawn_seconds + 3.0)
	_talk_it_out()
	screens.clear()
	await meet("EndingScreen")
	assert_eq([part("Tale").visible, part("StoryEnd").visible], [false, true])
	assert_ne(part("StoryTitle").text, "")


func _talk_it_out() -> void:
	for _page: int in 50:
		if simulation.has_dialogue():
			var dialogue := simulation.get_dialogue()
			simulation.apply(dialogue.choices[-1].command if dialogue.choices else dialogue.close)


func _wrecks() -> Array[Node]:
	return game.get_node("Space/BossDrama/Wrecks").get_children()


func _assert_in_the_clear(ship: Ship) -> void:
	var at := ship.get_global_transform_with_canvas().origin
	var radius := ship.get_radius() * _camera.zoom.x
	assert_true(Rect2(Vector2.ZERO, Options.LEAST_WINDOW).grow(-radius).has_point(at), ship.kind)
	for panel in HudPanels.shown(get_tree()):
		var area := panel.get_global_rect()
		var gap := at.distance_to(at.clamp(area.position, area.end))
		assert_gt(gap, radius, "%s and %s" % [ship.kind, panel.name])
