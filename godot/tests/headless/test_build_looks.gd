extends TestCase
## The world shows the player's ship, weapons and build.

const LEVEL := 133

var _rig: SpaceRig
var _simulation: Simulation
var _player: Ship:
	get:
		return _simulation.get_player()


func before_each() -> void:
	_rig = add(SpaceRig.new())
	_simulation = _rig.start(LEVEL)
	_simulation.running = false
	_rig.space.get_node("FlightInput").set_physics_process(false)


func after_each() -> void:
	Audio.silence()


func test_the_player_wears_the_chosen_ship_and_is_still_the_player() -> void:
	_build("ox", "scatter", [])
	assert_eq(_player.scene_file_path, "res://scenes/ships/ox.tscn")
	assert_true(_player.is_player())


func test_a_fitting_grows_with_its_picks_and_goes_with_a_respec() -> void:
	var picks := ["kindling", "flashover"]
	for talent in ["accelerant", "pyre"]:
		picks.append_array([talent, talent, talent])
	for stage in FamilyLook.STAGE_PICKS.size():
		_build("needle", "plasma", picks.slice(0, FamilyLook.STAGE_PICKS[stage]))
		assert_eq(_stages_of(&"fire"), [stage, stage])
		assert_eq(_stages_of(&"frost"), [])
	Scenario.set_credits(_simulation, 100_000_000)
	Scenario.dock(_simulation)
	assert_true(_simulation.apply(GameCommand.respec()))
	assert_eq(_stages_of(&"fire"), [])


func test_a_lob_marks_the_place_where_it_bursts() -> void:
	_build("anvil", "mortar", [])
	var blasts := []
	_simulation.fight.blasted.connect(func(at, radius, _hostile): blasts.append([at, radius]))
	_fire(10)
	var marks := MultiMesh.new()
	marks.use_custom_data = true
	_simulation.fill_shots("landing", marks)
	var mark := marks.buffer
	_simulation.advance(60)
	assert_lt(Vector2(mark[3], mark[7]).distance_to(blasts[0][0]), 1.0)
	assert_near(mark[11], blasts[0][1])


func test_a_held_rail_shows_its_charge() -> void:
	_build("needle", "rail", [])
	var charge: ChargeLook = _player.get_node("Dressing/Charges/Left")
	assert_false(charge.visible)
	_fire(20)
	assert_true(charge.visible)


func test_a_status_shows_on_the_ships_that_have_it() -> void:
	_build("needle", "laser", ["target_painter"])
	Shipyard.join_crowd(_simulation, 300.0)
	var is_marked := func(enemy): return enemy.get_stacks(&"marked") > 0
	for _tick in 1200:
		Shipyard.attack(_simulation)
		_simulation.advance(1)
		if _simulation.get_enemies().any(is_marked):
			break
	_rig.space.get_node("Camera").view = Rect2().grow(100_000.0)
	_rig.space.reframed.emit()
	_rig.space.reframed.emit()
	var enemies := _simulation.get_enemies()
	var marked := enemies.filter(is_marked)
	assert_gt(marked.size(), 0)
	assert_eq(
		enemies.filter(func(it): return it.get_node("Dressing/Statuses/marked").visible), marked
	)


func test_a_talent_that_keeps_acting_shows_one_cue_in_its_colour() -> void:
	_build("needle", "plasma", ["kindling"])
	await frames(2)
	for _act in 50:
		_simulation.fight.acted.emit(0, &"kindling", _player.position)
	var cues: Array = _rig.space.get_node("BuildEffects").showing()
	assert_eq(cues.map(func(cue): return cue.self_modulate), [FamilyLook.of(&"fire").colour])


func test_only_a_talents_blast_takes_its_colour() -> void:
	await frames(2)
	_rig.space.get_node("Effects").clear()
	var at := _player.position + Vector2(200.0, 0.0)
	_simulation.fight.blast_given.emit(&"cold_snap", at, 100.0)
	for _blast in 2:
		_simulation.fight.blasted.emit(at, 100.0, false)
	var bursts := _rig.space.get_node("Effects").find_children("*", "Burst", true, false)
	var colours := bursts.filter(func(it): return it.visible).map(func(it): return it.modulate)
	assert_eq(colours, [Color(Color.WHITE, OwnEffects.strength), FamilyLook.of(&"frost").colour])
	assert_lt(OwnEffects.strength, 1.0, "the second is thinned")


func _build(ship: String, gun: String, talents: Array) -> void:
	Shipyard.build(_simulation, ship, [gun, gun], talents)


func _fire(length: int) -> void:
	_simulation.steer(Vector2.ZERO, _player.transform.x * 500.0)
	_player.get_weapons()[0].set_trigger(true)
	_simulation.advance(length)


func _stages_of(family: StringName) -> Array:
	var shown := _player.get_node("Hull").get_children().filter(
		func(part): return part.visible and part.get(&"texture") == FamilyLook.of(family).picture
	)
	return shown.map(func(sprite): return sprite.frame)
