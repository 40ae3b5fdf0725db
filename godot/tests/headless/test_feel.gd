extends TestCase
## Recoil, hits, kills, the hit stop, and the music's danger.

var _rig: SpaceRig
var _simulation: Simulation


func before_each() -> void:
	_use_default_options()


func after_each() -> void:
	_use_default_options()
	Audio.silence()


func test_a_rail_throws_gun_hull_view_and_target_unless_shake_is_off() -> void:
	_open()
	for shake: float in [1.0, 0.0]:
		Options.set_number(&"shake", shake)
		assert_eq(Trials.weapon_range(_simulation, &"rail", 1, false, true), "")
		var player := _simulation.get_player()
		var target := _simulation.get_enemies()[0]
		_simulation.steer(Vector2.ZERO, target.position - player.position)
		await frames(Space.TICKS_A_GLANCE)
		var hull := player.get_node("Hull")
		var gun := hull.get_node("Rail")
		var rest: float = gun.position.x
		var back := Vector4.ZERO
		player.get_weapons()[0].set_trigger(true)
		Ears.take()
		for _frame: int in 150:
			await frames()
			var flinch: float = target.get_node("Hull").global_position.x - target.position.x
			var view: float = _part("Camera").offset.x
			back = back.max(Vector4(rest - gun.position.x, -hull.position.x, -view, flinch))
			if _simulation.process_mode == PROCESS_MODE_DISABLED:
				player.get_weapons()[0].set_trigger(false)
		assert_true("hit_slam" in Ears.take())
		if shake == 0.0:
			assert_eq(back, Vector4.ZERO)
		else:
			assert_gt(back[back.min_axis_index()], 5.0, str(back))
			assert_eq([gun.position.x, hull.position], [rest, Vector2.ZERO], "they settle")


func test_every_feel_names_bursts_and_cues_that_exist_and_a_pack_gets_the_fallback() -> void:
	for file: String in DirAccess.get_files_at(WeaponFeel.PATH.get_base_dir()):
		if file.get_extension() == "tres":
			var feel := WeaponFeels.of(file.get_basename())
			for burst: String in [feel.muzzle, feel.impact]:
				var path := "res://scenes/effects/bursts/%s.tscn" % burst
				assert_true(burst.is_empty() or ResourceLoader.exists(path), path)
			for cue: String in [feel.sound, feel.impact_sound]:
				assert_true(cue.is_empty() or Audio.has_cue(cue), cue)
	assert_eq(WeaponFeels.of(&"../unheard_of"), WeaponFeel.saved(&"fallback"))


func test_a_kill_grows_with_its_rank_and_leaves_pieces_of_its_own_hull() -> void:
	_open()
	var debris: Debris = _part("Debris")
	var stops := []
	for kill: Array in [
		[&"drone", Ship.NORMAL, ["kill_small"]],
		[&"strafer", Ship.NORMAL, ["kill"]],
		[&"strafer", Ship.ELITE, ["kill_elite"]]
	]:
		_part("Feedback/Kills").run = KillRun.new()
		var enemy := await _meet(kill[0], kill[1])
		var picture: Texture2D = enemy.get_node("Hull/Body").texture
		enemy.take_damage(Scenario.OVERKILL)
		stops.append(await _ticks_stopped(10))
		assert_eq(Ears.take().filter(func(id): return id.begins_with("kill")), kill[2])
		assert_eq(debris.showing().map(func(broken): return broken.texture), [picture])
	assert_eq(stops, [0, 3, 6])

	var enemy := await _meet(&"strafer", Ship.NORMAL)
	enemy.take_damage(Scenario.OVERKILL)
	assert_eq(await _ticks_stopped(10), 0, "a run goes on")
	assert_true("kill_run" in Ears.take())
	await until(func(): return debris.showing().is_empty(), 3.0, "the pieces go")


func test_stops_are_rationed_and_change_nothing_but_when_the_ticks_come() -> void:
	_open()
	var stop: HitStop = _part("Feedback/HitStop")
	await _meet(&"strafer", Ship.NORMAL)
	var bare := (add(BareGame.new()) as BareGame).simulation
	Trials.duel(bare, &"strafer", Ship.NORMAL, 1)
	var stopped := 0
	for _tick: int in 180:
		stop.ask(3)
		stopped += await _ticks_stopped(1)
	assert_eq(stopped, 6)
	bare.advance(roundi(_simulation.get_status().seconds * 60.0))
	assert_eq(bare.get_enemies()[0].position, _simulation.get_enemies()[0].position)

	stop.ask(12)
	assert_eq(await _ticks_stopped(3), 2, "a longer one is let through")
	_rig.start()
	assert_true(_simulation.can_process(), "a new system ends it")
	Options.set_number(&"shake", 0.0)
	stop.ask(12)
	assert_eq(await _ticks_stopped(3), 0)


func test_a_run_of_kills_climbs_and_then_goes_round_its_top_notes() -> void:
	var run := KillRun.new()
	var notes := []
	for _kill: int in 14:
		run.add_kill()
		notes.append(run.semitones())
	assert_eq(notes, [0, 3, 5, 7, 10, 12, 15, 17, 19, 12, 15, 17, 19, 12])


func test_the_pieces_of_a_picture_cover_it_once() -> void:
	for count: int in Debris.PIECES:
		var corners = Cracks.make(count).surface_get_arrays(0)[Mesh.ARRAY_VERTEX]
		var area := 0.0
		for first: int in range(0, corners.size(), 3):
			var pivot: Vector3 = corners[first]
			area += (corners[first + 1] - pivot).cross(corners[first + 2] - pivot).z / 2.0
		assert_near(absf(area), 1.0, 0.15)


func test_the_music_follows_the_danger_up_quickly_and_down_slowly() -> void:
	_open()
	var danger: Danger = _part("Feedback/Danger")
	var levels := []
	for rank: int in [Ship.NORMAL, Ship.ELITE]:
		await _meet(&"strafer", rank)
		levels.append(_danger_after(2.0))
	assert_true(0.0 < levels[0] and levels[0] < levels[1] and levels[1] < 0.5, str(levels))
	var piece: LayeredPiece = Audio.get_node("Bank/Music/combat")
	var player := _simulation.get_player()
	while player.get_hull() > player.get_max_hull() * 0.2:
		player.take_damage(5.0)
	# Otherwise the Elite may finish the ship off while the drums come in.
	_simulation.apply(GameCommand.assist(0.0))
	assert_eq(_danger_after(2.0), 1.0)
	await until(func(): return piece.stream.get_sync_stream_volume(2) > -6.0, 3.0, "the drums")
	assert_lt(piece.stream.get_sync_stream_volume(0), -50.0)
	Scenario.clear_system(_simulation)
	assert_gt(_danger_after(2.0), 0.8)
	assert_eq(_danger_after(danger.ebb_seconds), 0.0)


func _open() -> void:
	_rig = add(SpaceRig.new())
	_simulation = _rig.simulation
	_part("FlightInput").set_physics_process(false)


func _part(path: String) -> Node:
	return _rig.space.get_node(path)


func _meet(kind: StringName, rank: int) -> Ship:
	assert_eq(Trials.duel(_simulation, kind, rank, 1), "")
	await frames(2)
	Ears.take()
	return _simulation.get_enemies()[0]


## Of the next so many ticks, those in which the simulation takes no step.
func _ticks_stopped(count: int) -> int:
	var steps := []
	var note := func(): steps.append(true)
	_simulation.stepped.connect(note)
	await frames(count)
	_simulation.stepped.disconnect(note)
	return count - steps.size()


func _danger_after(seconds: float) -> float:
	var music: SpaceMusic = _part("Feedback/Music")
	for _timeout: int in seconds / music.wait_time:
		music.timeout.emit()
	return _part("Feedback/Danger").level


func _use_default_options() -> void:
	Session.enter_sandbox()
	Options.open(Session.settings_path)
