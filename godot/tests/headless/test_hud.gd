extends TestCase
## The HUD follows the game, points the right way, and fits the smallest window.

const HUD := preload("res://scenes/hud/hud.tscn")

var game: BareGame
var simulation: Simulation
var hud: Hud


func after_each() -> void:
	TranslationServer.set_locale("en")
	get_viewport().canvas_transform = Transform2D.IDENTITY


func test_the_gauges_follow_the_ship() -> void:
	await _start(1)
	var vitals: HudVitals = _part("Vitals")
	assert_eq([vitals.shield.number.text, vitals.hull.number.text], ["50", "100"])
	assert_false(_part("Vignette").visible)
	simulation.get_player().take_damage(130.0)
	await frames(3)
	assert_eq([vitals.shield.number.text, vitals.hull.number.text], ["0", "20"])
	assert_eq([vitals.shield.alarmed, vitals.hull.alarmed], [true, true])
	assert_near(vitals.hull.bar.value, 1.0, 0.001, "the lost chunk lingers")
	await frames(100)
	assert_near(vitals.hull.bar.value, 0.2)
	assert_true(_part("Vignette").visible)


func test_an_energy_lock_shows_on_the_gauge_and_the_weapons() -> void:
	await _start(1)
	game.weapon(0).set_trigger(true)
	game.weapon(1).set_trigger(true)
	for tick in 600:
		if not simulation.get_player().is_energy_locked():
			simulation.advance(1)
	await frames(2)
	var energy: HudGauge = _part("Vitals").energy
	assert_true(energy.alarmed)
	assert_near(energy.get_node("%Mark").position.x, energy.bar.size.x * 0.25, 1.0)
	assert_true(_part("SlotBar").weapons[0].get_node("%Starved").visible)


func test_a_used_ability_counts_down() -> void:
	await _start(100)
	var index := simulation.get_abilities().find_custom(func(ability): return ability.active)
	assert_true(simulation.apply(GameCommand.activate(index)))
	simulation.advance(60)
	await frames(2)
	var cooldown := simulation.get_abilities()[index].cooldown
	var slot: HudSlot = _part("SlotBar").modules[index]
	assert_eq(slot.get_node("%Seconds").text, str(ceili(cooldown - 1.0)))
	assert_near(slot.get_node("%Sweep").value, (cooldown - 1.0) / cooldown, 0.01)


func test_the_objective_follows_the_game_and_the_language() -> void:
	await _start(1)
	assert_eq(_part("SystemPanel/Enemies").text, "5")
	assert_true(_part("Prompts/Controls").visible)
	TranslationServer.set_locale("pl")
	await frames(2)
	assert_eq([_part("SystemPanel/Title").text, _part("Banner/Title").text], ["Układ 1", "Układ 1"])
	Scenario.clear_system(simulation)
	await frames(2)
	assert_eq(_part("SystemPanel/Objective").text, "objective.dock")
	assert_eq(_part("Banner/Title").text, "System clear")
	assert_false(_part("Prompts/Controls").visible)


func test_markers_point_at_the_nearest_enemy_and_the_planet() -> void:
	await _start(1)
	var player := simulation.get_player().position
	var places := HudContact.all_in(simulation).map(func(contact): return contact.position)
	places.sort_custom(func(a, b): return player.distance_to(a) < player.distance_to(b))
	var markers: Array[EdgeMarker] = _part("EdgeMarkers").shown()
	var bearing := (Vector2(Options.LEAST_WINDOW) / 2.0).direction_to(markers[0].position)
	assert_near(bearing.angle_to(player.direction_to(places[0])), 0.0)
	var planet: EdgeMarker = markers.pop_back()
	assert_near(planet.direction.angle_to(simulation.get_layout().haven - player), 0.0)
	assert_eq(markers.reduce(func(sum, marker): return sum + int(marker.caption.text), 0), 5)


func test_an_attacker_out_of_sight_is_marked_with_a_warning() -> void:
	await _start(100)
	for enemy in simulation.get_enemies():
		enemy.take_damage(1.0)
	var attacks := func(contact): return contact.attacking
	for tick in 900:
		if not HudContact.all_in(simulation).any(attacks):
			simulation.advance(1)
	_centre_view(10.0)
	await frames(2)
	var edge: EdgeMarkers = _part("EdgeMarkers")
	var warns := func(marker): return marker.get_node("Badge/Glyph").texture == edge.warning_glyph
	assert_gt(edge.shown().filter(warns).size(), 0)
	assert_eq(
		edge.shown().filter(warns).size(), HudContact.all_in(simulation).filter(attacks).size()
	)


func test_the_track_stops_at_the_edge_or_at_a_panel() -> void:
	var track := EdgeTrack.new(Rect2(0, 0, 1000, 600), [Rect2(400, 500, 200, 100)])
	assert_eq(track.reach(Vector2(500, 300), Vector2.RIGHT, 20.0), 480.0)
	assert_eq(track.reach(Vector2(500, 300), Vector2.UP, 20.0), 280.0)
	assert_eq(track.reach(Vector2(500, 300), Vector2.DOWN, 20.0), 180.0)
	assert_eq([track.shows(Vector2(500, 550)), track.shows(Vector2(300, 550))], [false, true])


func test_nothing_clips_or_overlaps_at_the_busiest() -> void:
	await _start(1000)
	for enemy in simulation.get_enemies():
		enemy.take_damage(1.0)
	for kind in [&"shield_overcharger", &"emergency_barrier", &"targeting_matrix", &"missile"]:
		simulation.item_collected.emit(kind, "", ItemView.EPIC)
	await frames(2)
	assert_true(_part("BossBars").visible)
	for language in ["en", "pl"]:
		TranslationServer.set_locale(language)
		hud.set_process(false)
		for part in ["PilotPanel/Cargo", "PilotPanel/Items", "PilotPanel/Talents"]:
			_part(part).show()
		_part("Prompts/Interact").show()
		_part("Prompts").toast(tr("refusal.wormhole_shut"))
		await frames(4)
		_assert_panels_apart(language)
		hud.set_process(true)
		await frames(4)
		for marker in _part("EdgeMarkers").shown():
			for panel in _panels():
				assert_false(
					panel.get_global_rect().grow(10).has_point(marker.position), panel.name
				)


func test_modifiers_are_named_and_fit() -> void:
	await _start(901)
	for language in ["en", "pl"]:
		TranslationServer.set_locale(language)
		await frames(4)
		var modifiers := simulation.get_layout().modifiers
		assert_gt(modifiers.size(), 0)
		for modifier in modifiers:
			assert_true(
				modifier.title in _part("SystemPanel/Modifiers").text.replace("\u00a0", " ")
			)
			assert_true(modifier.title in _part("Banner/Details").text)
		_assert_panels_apart(language)


func test_the_controls_reminder_fits_between_the_corners() -> void:
	await _start(1)
	for language in ["en", "pl"]:
		TranslationServer.set_locale(language)
		await frames(4)
		_assert_panels_apart(language)


func test_it_takes_no_mouse_input() -> void:
	await _start(1000)
	simulation.item_collected.emit(&"laser", "", ItemView.RARE)
	for control in hud.find_children("*", "Control", true, false):
		if not control is ScrollBar:
			assert_eq(control.mouse_filter, Control.MOUSE_FILTER_IGNORE, control.name)


func _start(level: int) -> void:
	await hands.resize_window(Options.LEAST_WINDOW)
	game = add(BareGame.new())
	simulation = game.simulation
	hud = HUD.instantiate()
	hud.simulation = simulation
	add(hud)
	game.start(level)
	_centre_view(1.0)
	await frames(4)


func _centre_view(zoom: float) -> void:
	var origin := Vector2(Options.LEAST_WINDOW) / 2.0 - simulation.get_player().position * zoom
	get_viewport().canvas_transform = Transform2D(0.0, Vector2(zoom, zoom), 0.0, origin)


func _part(path: String) -> Node:
	return hud.get_node("%" + path.replace("/", "/%"))


func _panels() -> Array[Node]:
	var panels := get_tree().get_nodes_in_group(EdgeMarkers.PANELS)
	return panels.filter(func(panel): return panel.is_visible_in_tree())


func _assert_panels_apart(language: String) -> void:
	var panels := _panels()
	while not panels.is_empty():
		var panel: Control = panels.pop_back()
		var rect := panel.get_global_rect()
		var what := "%s: %s" % [language, panel.name]
		assert_true(Rect2(Vector2.ZERO, Options.LEAST_WINDOW).encloses(rect), what)
		assert_false(
			rect.grow(40.0).has_point(Options.LEAST_WINDOW / 2.0), what + " covers the ship"
		)
		for other: Control in panels:
			assert_false(rect.intersects(other.get_global_rect()), what + " and " + other.name)
