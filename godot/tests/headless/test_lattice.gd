extends TestCase
## What the Lattice's looks and codex pages promise of its data.

const ENEMIES_FILE := "res://content/enemies.json"
const MOST_TICKS := 1200


func test_the_ring_round_a_relay_is_as_wide_as_its_aura() -> void:
	var kinds: Array = JSON.parse_string(FileAccess.get_file_as_string(ENEMIES_FILE))
	var relay: Dictionary = kinds.filter(func(kind): return kind.id == "relay")[0]
	var ship: Node = load("res://scenes/ships/relay.tscn").instantiate()
	assert_eq(ship.get_node("Reach").radius, relay.grants.limited[0].scope.allies)
	ship.free()


func test_an_echo_in_its_mirrors_answers_a_hit_towards_the_player() -> void:
	var simulation: Simulation = add(BareGame.new()).simulation
	assert_eq(Trials.duel(simulation, &"echo", Ship.NORMAL, 1), "")
	var echo: Ship = simulation.get_enemies()[0]
	for _tick: int in MOST_TICKS:
		if echo.get_stacks(&"mirrored") == 0:
			simulation.advance(1)
	simulation.advance(10)
	var shots := []
	simulation.fight.shot_fired.connect(func(...told): shots.append(told))
	echo.take_damage(1.0)
	simulation.advance(1)
	if assert_eq(shots.size(), 1):
		var way := echo.position.direction_to(simulation.get_player().position)
		assert_near(shots[0][3], way, 0.1)
