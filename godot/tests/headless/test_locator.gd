extends TestCase
## The player's ship can be found in any fight.

const GLANCES_TO_SETTLE := 60

var _rig: SpaceRig
var _locator: Locator
var _player: Ship


func before_each() -> void:
	_rig = add(SpaceRig.new())
	_rig.simulation.running = false
	_player = _rig.start(1).get_player()
	_locator = _rig.space.get_node("Locator")


func test_the_ring_shows_only_in_a_busy_fight() -> void:
	_begin_fight()
	assert_false(_shows_at(0.1))
	assert_true(_shows_at(0.9))
	assert_true(_shows_at(0.4), "it stays as the danger ebbs")
	assert_false(_shows_at(0.1))
	assert_false(_shows_at(0.4))
	assert_true(_shows_at(0.9))
	Scenario.clear_system(_rig.simulation)
	assert_false(_shows_at(0.9))


func test_the_ring_shows_among_many_of_the_players_own_blasts() -> void:
	_begin_fight()
	_rig.simulation.fight.blasted.emit(Vector2.ONE * 1e5, 1000.0, false)
	_rig.space.glanced.emit()
	assert_true(_locator.ring.visible)


func test_the_ship_and_its_bed_lie_over_bursts_and_under_hostile_shots() -> void:
	var bed := _player.z_index + _locator.ring.z_index
	assert_lt(bed, _player.z_index)
	for layer: String in ["Effects", "BuildEffects", "Plates"]:
		assert_gt(bed, _rig.space.get_node(layer).z_index, layer)
	assert_lt(_player.z_index, Shots.HOSTILE_Z)


func _begin_fight() -> void:
	var enemy := _rig.simulation.get_enemies()[0]
	Scenario.move_ship(_rig.simulation, enemy.position + Vector2(0, 300))
	enemy.take_damage(1.0)
	_rig.simulation.advance(2)
	assert_true(_rig.simulation.is_fighting())


func _shows_at(danger: float) -> bool:
	_locator.danger.level = danger
	for _glance in GLANCES_TO_SETTLE:
		_rig.space.glanced.emit()
	return _locator.ring.visible
