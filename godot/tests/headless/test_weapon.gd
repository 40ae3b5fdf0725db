extends TestCase
## A Weapon fires and spends energy: alone, on a lone Ship, and inside a Simulation.

var weapon: Weapon
var shots := []


func before_each() -> void:
	weapon = add(Weapon.new())
	weapon.kind = &"plasma"
	weapon.fired.connect(_on_fired)


func test_it_knows_its_numbers() -> void:
	assert_eq([weapon.get_damage(), weapon.get_rate(), weapon.get_range()], [15.0, 3.5, 350.0])
	assert_near(weapon.get_energy_cost(), 4.0)
	weapon.level = 50
	assert_near(weapon.get_damage(), 300.0)


func test_it_fires_at_its_rate_while_held() -> void:
	weapon.advance(1.0)
	assert_eq(shots.size(), 0)
	weapon.set_trigger(true)
	weapon.advance(3.9)
	assert_eq(shots.size(), 14)


func test_it_fires_as_often_in_small_steps_alone_and_on_a_ship() -> void:
	var counts := []
	for rate: int in [60, 100, 144]:
		weapon.kind = &"plasma"
		shots.clear()
		weapon.set_trigger(true)
		for _step in 6 * rate:
			weapon.advance(1.0 / rate)
		counts.append(shots.size())
	var ship := _ship_with(&"plasma")
	shots.clear()
	weapon.set_trigger(true)
	for _step in 6 * 144:
		ship.advance(1.0 / 144.0)
	assert_eq(counts + [shots.size()], [21, 21, 21, 21])


func test_it_fires_by_itself_in_the_tree() -> void:
	weapon.set_trigger(true)
	await ticks(60)
	assert_eq(shots.size(), 4)


func test_a_shot_spends_energy_and_leaves_in_world_coordinates() -> void:
	var mount: Node2D = add(Node2D.new())
	mount.transform = Transform2D(PI / 2.0, Vector2(30, 40))
	weapon.reparent(mount, false)
	weapon.set_trigger(true)
	weapon.advance(1.0 / 60.0)
	assert_near(weapon.get_energy(), 96.0)
	assert_near(shots[0][0].distance_to(Vector2(30, 40)), 0.0)
	assert_near(shots[0][1].distance_to(Vector2.DOWN), 0.0)


func test_it_locks_when_dry_until_a_quarter_is_back() -> void:
	weapon.kind = &"laser"
	weapon.set_trigger(true)
	await until(weapon.is_energy_locked, 30.0, "the lock")
	var fired := shots.size()
	await until(func(): return weapon.get_energy() > 24.0, 5.0, "nearly a quarter")
	assert_eq(shots.size(), fired)
	await until(func(): return shots.size() > fired, 0.25, "the next shot")


func test_a_gatling_spins_up_first() -> void:
	weapon.kind = &"gatling"
	weapon.set_trigger(true)
	weapon.advance(0.15)
	assert_near(weapon.get_spin(), 0.5, 0.05)


func test_on_a_ship_it_is_what_the_slot_holds_and_draws_on_the_ship() -> void:
	var ship := _ship_with(&"missile")
	assert_near(weapon.get_rate(), 0.8)
	assert_eq(weapon.kind, &"missile")
	var locks := []
	ship.energy_locked.connect(func(): locks.append(weapon.is_energy_locked()))
	weapon.set_trigger(true)
	ship.advance(1.0 / 60.0)
	assert_eq(shots.size(), 1)
	assert_near(ship.get_energy(), 75.0)
	assert_near(weapon.get_energy(), 75.0)
	for _tick in 60 * 60:
		ship.advance(1.0 / 60.0)
	assert_true(true in locks, "the ship announced a lock")


func test_handlers_may_call_back_alone() -> void:
	weapon.fired.connect(func(_muzzle, _direction): weapon.set_trigger(weapon.get_energy() > 99.0))
	weapon.fired.connect(func(_muzzle, _direction): weapon.advance(0.1))
	weapon.set_trigger(true)
	weapon.advance(2.0)
	assert_eq(shots.size(), 1)


func test_handlers_may_call_back_on_a_ship() -> void:
	var ship := _ship_with(&"plasma")
	weapon.fired.connect(func(_muzzle, _direction): ship.take_damage(weapon.get_damage()))
	weapon.fired.connect(func(_muzzle, _direction): weapon.set_trigger(false))
	weapon.set_trigger(true)
	await ticks(40)
	assert_eq(shots.size(), 1)
	assert_eq(ship.get_shield(), 35.0)


func test_in_a_simulation_the_trigger_is_a_command() -> void:
	var game: BareGame = add(BareGame.new())
	game.start()
	var gun := game.weapon(0)
	gun.fired.connect(_on_fired)
	gun.fired.connect(func(_muzzle, _direction): gun.set_trigger(shots.size() < 3))
	gun.set_trigger(true)
	gun.advance(5.0)
	assert_eq(shots.size(), 0, "only the Simulation lets time pass")
	game.simulation.advance(120)
	assert_eq(shots.size(), 3)


func test_unusable_settings_fire_nothing() -> void:
	weapon.set_trigger(true)
	for seconds in [-1.0, NAN, INF]:
		weapon.advance(seconds)
	assert_eq(weapon.get_rate(), 3.5)
	Engine.print_error_messages = false
	for kind in [&"", &"teapot", &"shield"]:
		weapon.kind = kind
		weapon.set_trigger(true)
		weapon.advance(1.0)
		assert_eq(weapon.get_rate(), 0.0)
	Engine.print_error_messages = true
	var ship := _ship_with(&"plasma")
	for slot in [-1, 1, 2]:
		weapon.slot = slot
		weapon.set_trigger(true)
		ship.advance(1.0)
		assert_eq(weapon.get_rate(), 0.0)
	assert_eq(shots.size(), 0)


func test_on_a_lone_enemy_it_is_that_enemys_weapon() -> void:
	var ship: Ship = add(Ship.new())
	ship.kind = &"strafer"
	weapon.reparent(ship)
	assert_gt(weapon.get_damage(), 0.0)
	assert_eq([weapon.kind, weapon.get_look()], [&"bolt", &"enemy_bolt"])


func _ship_with(kind: StringName) -> Ship:
	var ship: Ship = add(Ship.new())
	ship.equip(add(LootGenerator.new()).plain(kind), SlotAddress.of(SlotAddress.WEAPON, 0))
	weapon.reparent(ship)
	return ship


func _on_fired(muzzle: Vector2, direction: Vector2) -> void:
	shots.append([muzzle, direction])
