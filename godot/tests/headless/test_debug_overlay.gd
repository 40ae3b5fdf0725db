extends MenuCase
## The debug overlay shows the simulation's own shapes and counts, and is gone while it is hidden.

const EVERYWHERE := Rect2(-1e6, -1e6, 2e6, 2e6)

var _tools: DebugTools:
	get:
		return game.find_child("DebugTools", true, false)


func test_it_comes_and_goes_with_its_key_and_leaves_nothing_at_work() -> void:
	await open_game()
	var idle := _tools.find_children("*", "", true, false)
	assert_false(idle.any(func(node: Node) -> bool: return node.is_processing()), "any at work")

	await hands.tap(KEY_F3)
	await frames()
	var figures := _tools.overlay.figures.text
	assert_true("Ships %d\n" % (simulation.get_enemies().size() + 1) in figures, figures)
	assert_true("Shots 0\n" in figures, figures)
	assert_false("{" in figures, figures)
	var drawn := _of_kind(_tools.overlay.outlines.shapes, &"player")
	assert_eq(drawn[0].from, simulation.get_player().position)

	await hands.tap(KEY_F3)
	await frames()
	assert_eq(_tools.find_children("*", "", true, false), idle)


func test_every_ship_and_rock_has_its_circle_and_only_those_in_sight_are_given() -> void:
	await open_game(20)
	var shapes := SimulationProbe.of(simulation, EVERYWHERE).shapes
	var circles := shapes.map(
		func(shape: HitShape) -> Vector3: return Vector3(shape.from.x, shape.from.y, shape.radius)
	)
	for ship: Ship in simulation.get_enemies():
		assert_true(Vector3(ship.position.x, ship.position.y, ship.get_radius()) in circles)
	for rock: Vector3 in simulation.get_layout().rocks:
		assert_true(rock in circles)

	var spot := Rect2(simulation.get_player().position, Vector2.ONE)
	var in_sight := SimulationProbe.of(simulation, spot).shapes
	assert_eq(_of_kind(in_sight, &"player").size(), 1)
	assert_eq(_of_kind(in_sight, &"enemy").size(), 0)


func test_a_shots_shape_ends_where_the_next_tick_takes_it() -> void:
	await open_game()
	# The autopilot might pick a talent that bends its shots.
	simulation.get_player().get_node("LeftWeapon").set_trigger(true)
	var probe := SimulationProbe.of(simulation, EVERYWHERE)
	while probe.shots == 0 and simulation.get_status().seconds < 60.0:
		simulation.advance(1)
		probe = SimulationProbe.of(simulation, EVERYWHERE)
	# Beams come first.
	var shot: HitShape = _of_kind(probe.shapes, &"shot").back()

	simulation.advance(1)

	var shapes := SimulationProbe.of(simulation, EVERYWHERE).shapes
	assert_near(_of_kind(shapes, &"shot").back().from, shot.to, 0.01)
	assert_gt(shot.from.distance_to(shot.to), 1.0)
	assert_gt(shot.radius, 0.0)


func _of_kind(shapes: Array[HitShape], kind: StringName) -> Array[HitShape]:
	return shapes.filter(func(shape: HitShape) -> bool: return shape.kind == kind)
