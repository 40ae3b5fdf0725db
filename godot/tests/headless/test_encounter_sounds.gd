extends TestCase
## What is heard of enemies' weapons, of the star, and of the campaign's end.

var _rig: SpaceRig
var _simulation: Simulation
var _music: SpaceMusic


func before_each() -> void:
	_rig = add(SpaceRig.new())
	_simulation = _rig.simulation
	_simulation.running = false
	_music = _rig.space.get_node("Feedback/Music")


func after_each() -> void:
	Audio.silence()


func test_an_enemys_beam_plays_the_loop_of_its_look() -> void:
	var loops := ["enemy_beam", "lattice_beam", "kindled_lance"]
	for look: String in loops:
		var copy := ContentCopy.new()
		copy.replace("weapons.json", '"look": "enemy_beam"', '"look": "%s"' % look)
		copy.replace("enemies.json", '"bolt", "volleys": 3', '"ray", "volleys": 30')
		_simulation.content_dir = copy.path
		assert_eq(Trials.duel(_simulation, &"strafer", Ship.NORMAL, 1), "")
		await frames(2)
		for _glance: int in 300:
			_simulation.advance(Space.TICKS_A_GLANCE)
			if get_tree().has_group("shining_enemy_beams"):
				break
		Ears.take()
		_simulation.advance(Space.TICKS_A_GLANCE)
		assert_eq(Ears.take().filter(loops.has), [look])


func test_the_corona_hums_and_the_star_roars_only_round_a_ship_that_is_in_them() -> void:
	var rim := _rig.start().get_layout().star_radius
	var loops := ["corona_loop", "star_loop"]
	for place: Array in [[rim + 400, []], [rim + 80, ["corona_loop"]], [rim - 40, loops]]:
		Scenario.move_ship(_simulation, Vector2(place[0], 0))
		Ears.take()
		_simulation.advance(Space.TICKS_A_GLANCE)
		assert_eq(Ears.take().filter(loops.has), place[1])


func test_the_eclipse_has_music_of_its_own_and_other_bosses_share_theirs() -> void:
	for boss: Array in [[&"warden", &"boss"], [&"eclipse", &"eclipse"]]:
		assert_eq(Trials.duel(_simulation, boss[0], Ship.BOSS, 1), "")
		_simulation.advance(60)
		_music.timeout.emit()
		assert_eq(_music.piece, boss[1])


func test_the_ending_plays_from_the_last_clear_until_the_next_system() -> void:
	Scenario.clear_system(_rig.start(999))
	assert_eq(_music.piece, &"calm")
	Scenario.clear_system(_rig.start(1000))
	assert_eq(_music.piece, &"ending")
	for _timeout: int in 2 * _music.linger_seconds / _music.wait_time:
		_music.timeout.emit()
	assert_eq(_music.piece, &"ending")
	_rig.start()
	assert_eq(_music.piece, &"calm")
