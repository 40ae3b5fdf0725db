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
