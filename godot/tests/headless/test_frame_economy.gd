extends TestCase
## What spares a frame work must not change what it shows.

var _simulation: Simulation


func after_each() -> void:
	Audio.silence()


func test_battered_comes_with_the_first_hit_and_then_sums_all_the_rest() -> void:
	_start_bare(50)
	_simulation.autopilot = true
	var tick := [0]
	_simulation.stepped.connect(func(): tick[0] += 1)
	var hits := {}
	var sums := {}
	var dead := []
	for enemy in _simulation.get_enemies():
		var id := enemy.get_instance_id()
		enemy.damaged.connect(func(shield, hull, _at): _log(hits, id, tick[0], shield + hull))
		enemy.battered.connect(func(shield, hull, _at): _log(sums, id, tick[0], shield + hull))
		enemy.destroyed.connect(func(): dead.append(id))
	_simulation.advance(5400)

	assert_gt(dead.size(), 3)
	var spared := 0
	for id in dead:
		assert_eq(sums[id][0].x, hits[id][0].x, "the first report waits for nothing")
		assert_near(_total(sums[id]) / _total(hits[id]), 1.0, 0.001, "nor is the last one lost")
		for index in range(1, sums[id].size() - 1):
			assert_gt(sums[id][index].x - sums[id][index - 1].x, 3.0, "ticks between reports")
		spared += hits[id].size() - sums[id].size()
	assert_gt(spared, 0)


func test_a_lone_ship_is_battered_at_each_hit() -> void:
	var ship: Ship = add(Ship.new())
	var heard := []
	ship.battered.connect(func(shield, hull, _at): heard.append(shield + hull))
	ship.take_damage(3.0)
	ship.take_damage(4.0)
	assert_eq(heard, [3.0, 4.0])


func test_the_condition_stamp_changes_with_a_first_scratch_and_not_with_flight() -> void:
	_start_bare(1)
	var player := _simulation.get_player()
	var whole := player.get_condition_stamp()
	_simulation.steer(Vector2.UP, Vector2.LEFT)
	_simulation.advance(20)
	assert_eq(player.get_condition_stamp(), whole)
	player.take_damage(0.01)
	var scratched := player.get_condition_stamp()
	assert_ne(scratched, whole)
	player.take_damage(0.01)
	assert_eq(player.get_condition_stamp(), scratched)
	player.take_damage(player.get_max_hull() / 10.0)
	assert_ne(player.get_condition_stamp(), scratched)


func test_a_batch_is_padded_only_on_request_and_with_nothing_to_see() -> void:
	_start_bare(1)
	_simulation.get_player().get_child(0).set_trigger(true)
	_simulation.advance(40)
	var looks := _simulation.get_shot_looks()
	var batches: Array[MultiMesh] = []
	for _look in looks:
		batches.append(MultiMesh.new())
		batches[-1].use_custom_data = true
	var plasma := batches[looks.find("plasma")]
	_simulation.fill_shots("plasma", plasma)
	var flying := plasma.visible_instance_count
	assert_true(flying in range(1, 16), "%d shots" % flying)

	_simulation.pads_batches = true
	_simulation.fill_all_shots(batches)
	assert_eq([plasma.visible_instance_count, Batches.count(plasma)], [16, flying])
	var others := batches.filter(func(batch): return batch != plasma)
	assert_true(others.all(func(batch): return batch.visible_instance_count == 0))

	_simulation.get_player().get_child(0).set_trigger(false)
	while Batches.count(plasma) == flying:
		_simulation.advance(1)
		_simulation.fill_all_shots(batches)
	assert_eq(Batches.count(plasma), flying - 1, "a spent shot leaves nothing in the padding")


func test_a_system_warms_the_shaders_of_all_that_is_yet_to_show_and_then_tidies_up() -> void:
	var rig: SpaceRig = add(SpaceRig.new())
	rig.start(1).running = false
	var warm_up: ShaderWarmUp = rig.space.get_node("ShaderWarmUp")
	await until(func(): return warm_up.get_child_count() > 0, 1.0, "stand-ins")
	var warmed := []
	for stand_in: CanvasItem in warm_up.get_children():
		if stand_in.material is ShaderMaterial:
			warmed.append(stand_in.material.shader.resource_path.get_file())
	for file in DirAccess.get_files_at("res://scenes/effects/shaders"):
		# Ultra's bloom is in sight from the first frame.
		if file.get_extension() == "gdshader" and file != "bloom.gdshader":
			assert_true(file in warmed, file)
	await until(func(): return warm_up.get_child_count() == 0, 1.0, "they go")
	assert_false(warm_up.visible)


func test_a_part_that_names_no_pace_is_refreshed_at_every_glance() -> void:
	var rig: SpaceRig = add(SpaceRig.new())
	rig.start(1).running = false
	var camera: ChaseCamera = rig.space.get_node("Camera")
	camera.view = Rect2().grow(100_000.0)
	var dressing: ShipDressing = rig.space.get_node("Fleet").enemy_dressing.instantiate()
	var part := CountingPart.new()
	dressing.add_child(part)
	var enemy := rig.simulation.get_enemies()[0]
	dressing.setup(enemy, rig.simulation, camera)
	enemy.add_child(dressing)
	dressing.review()
	assert_eq(part.refreshes, 2)


func test_a_bubble_with_no_charge_shows_only_until_its_wave_is_over() -> void:
	var bubble: ShieldBubble = add(load("res://scenes/effects/shield_bubble.tscn").instantiate())
	bubble.show_charge(0.0)
	assert_false(bubble.visible)
	bubble.ripple(Vector2.UP, 1.0)
	bubble.show_charge(0.0)
	assert_true(bubble.visible)
	await until(func(): return not bubble.visible, 2.0, "it hides")


func test_a_loop_waits_in_silence_and_goes_on_without_starting_anew() -> void:
	var loop: FadingLoop = Audio.find_child("laser_loop", true, false)
	Audio.set_loop(&"laser_loop", 1.0)
	await until(func(): return loop.playing, 1.0, "it plays")
	var playback := loop.get_stream_playback()
	Audio.stop_loops()
	await until(func(): return not loop.playing, 1.0, "it falls silent")
	Audio.set_loop(&"laser_loop", 1.0)
	await until(func(): return loop.playing, 1.0, "it plays again")
	assert_eq(loop.get_stream_playback(), playback)


func test_slow_work_begins_behind_a_captioned_black_that_has_been_drawn() -> void:
	var curtain: Curtain = add(load(Session.CURTAIN_SCENE).instantiate())
	var caption: Label = curtain.get_node("Caption")
	var worked := []
	curtain.pass_through(func(): worked.append(true), true)
	await until(curtain.is_dark, 2.0, "the dark")
	assert_eq([caption.visible, worked], [true, []])
	await until(curtain.is_open, 2.0, "the light")
	assert_eq([caption.visible, worked], [false, [true]])


func _start_bare(level: int) -> void:
	_simulation = (add(BareGame.new()) as BareGame).start(level)


func _log(logs: Dictionary, id: int, tick: int, damage: float) -> void:
	logs.get_or_add(id, []).append(Vector2(tick, damage))


func _total(entries: Array) -> float:
	return entries.reduce(func(sum, entry): return sum + entry.y, 0.0)


class CountingPart:
	extends DressingPart

	var refreshes := 0

	func refresh() -> void:
		refreshes += 1
