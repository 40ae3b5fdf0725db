extends TestCase
## Lone ships under one parent fight.

const SHIPS: LookShelf = preload("res://scenes/space/shelves/ships.tres")

var stage: Node2D
var player: Ship
var enemy: Ship


func before_each() -> void:
	stage = add(Node2D.new())
	stage.position = Vector2(100, 50)
	player = _place(&"player", Vector2.ZERO)
	enemy = _place(&"strafer", Vector2(300, 0))


func test_an_enemy_wakes_steers_and_hits_with_shots_that_fly_and_are_drawn() -> void:
	var skirmish := player.get_skirmish()
	var heard := []
	enemy.get_node("Weapon").fired.connect(func(..._rest): heard.append("fired"))
	player.damaged.connect(func(..._rest): heard.append("damaged"))
	await until(func(): return not skirmish.get_shots().is_empty(), 5.0, "a shot")
	var gap := skirmish.get_shots()[0].distance_to(player.global_position)
	await ticks(3)
	assert_lt(skirmish.get_shots()[0].distance_to(player.global_position), gap - 5.0)
	assert_eq(heard, ["fired"])
	assert_gt(_shots_drawn(), 0)
	await until(func(): return "damaged" in heard, 3.0, "a hit")
	assert_true(enemy.is_awake())
	assert_ne(enemy.position, Vector2(300, 0))
	assert_eq([player.position, player.rotation], [Vector2.ZERO, 0.0])


func test_the_player_fires_along_its_rotation_and_destroys_the_enemy_once() -> void:
	var deaths := []
	enemy.destroyed.connect(deaths.append.bind(true))
	_arm(&"laser")
	player.rotation = PI
	player.advance(0.5)
	assert_eq(enemy.get_hull(), enemy.get_max_hull())
	for _tick in 600:
		player.look_at(enemy.global_position)
		player.advance(1.0 / 60.0)
	assert_eq([deaths.size(), enemy.get_hull()], [1, 0.0])


func test_the_fight_steps_once_a_tick_however_many_ships_it_has() -> void:
	enemy.team = Ship.FRIENDLY
	player.take_damage(50.0)
	await ticks(240)
	assert_near(player.get_shield(), 7.5, 0.4)


func test_a_ship_of_any_kind_fights_for_either_team() -> void:
	player.free()
	var ally := _place(&"strafer", Vector2.ZERO)
	ally.team = Ship.FRIENDLY
	assert_eq([ally.is_hostile(), enemy.is_hostile()], [false, true])
	var hit := {}
	for ship: Ship in [ally, enemy]:
		ship.damaged.connect(func(..._rest): hit[ship] = true)
	ally.advance(30.0)
	assert_eq(hit.size(), 2)


func test_a_ship_that_stays_out_or_has_another_parent_is_left_alone() -> void:
	player.take_damage(70.0)
	player.fights = false
	await ticks(120)
	assert_eq([enemy.position, enemy.rotation], [Vector2(300, 0), 0.0])
	player.fights = true
	assert_eq(player.get_skirmish(), enemy.get_skirmish())
	player.reparent(add(Node2D.new()))
	enemy.advance(5.0)
	assert_eq(enemy.get_skirmish().get_ships(), [enemy] as Array[Ship])
	assert_eq([enemy.position, player.get_hull()], [Vector2(300, 0), 80.0])


func test_the_player_stays_where_it_is_put_until_it_is_steered() -> void:
	enemy.kind = &"carrier"
	player.position = enemy.position + Vector2(5, 0)
	player.advance(0.5)
	assert_eq(player.position, Vector2(305, 0))
	player.position = Vector2(-2000, 0)
	player.steer(Vector2.UP, Vector2.LEFT)
	player.advance(1.0)
	assert_lt(player.position.y, -100.0)
	assert_near(player.transform.x.distance_to(Vector2.LEFT), 0.0)


func test_what_a_carrier_launches_gets_a_node_and_goes_with_it() -> void:
	enemy.free()
	enemy = _place(&"carrier", Vector2(400, 0))
	var skirmish := player.get_skirmish()
	await until(func(): return skirmish.get_ships().size() > 2, 15.0, "a launch")
	var launched := skirmish.get_ships()[2]
	assert_true(launched.is_inside_tree() and launched.is_hostile())
	enemy.free()
	await ticks(3)
	assert_false(is_instance_valid(launched))
	assert_eq(skirmish.get_ships(), [player] as Array[Ship])


func test_ships_that_are_made_anew_are_drawn_anew() -> void:
	await ticks(3)
	player.level = 2
	enemy.level = 2
	await until(func(): return player.get_shield() < player.get_max_shield(), 10.0, "a hit")
	assert_gt(_shots_drawn(), 0)
	assert_true(enemy.has_node("Dressing"))


func test_a_ship_that_is_already_in_the_fight_can_be_attached_to_a_launched_one() -> void:
	enemy.kind = &"carrier"
	var skirmish := player.get_skirmish()
	var spare := _place(&"strafer", Vector2(5000, 0))
	skirmish.ship_appeared.connect(func(id, _kind): skirmish.attach(spare, id), CONNECT_ONE_SHOT)
	player.advance(15.0)
	assert_lt(spare.position.length(), 2000.0)


func test_thrust_is_in_the_ships_own_directions_under_a_parent_that_is_turned() -> void:
	stage.rotation = PI / 2.0
	player.steer(Vector2.DOWN, Vector2.ZERO)
	player.advance(1.0 / 60.0)
	assert_near(player.get_thrust().angle(), 0.0)


func test_an_elite_keeps_its_size_when_it_is_drawn_anew() -> void:
	enemy.rank = Ship.ELITE
	await ticks(3)
	var size: Vector2 = enemy.get_node("Hull").scale
	assert_gt(size.x, 1.0)
	player.level = 2
	enemy.level = 2
	await ticks(6)
	assert_true(enemy.has_node("Dressing"))
	assert_eq(enemy.get_node("Hull").scale, size)


func _place(kind: StringName, at: Vector2) -> Ship:
	var ship: Ship = SHIPS.make(kind)
	ship.position = at
	stage.add_child(ship)
	return ship


func _arm(kind: StringName) -> void:
	player.equip(add(LootGenerator.new()).plain(kind), SlotAddress.of(SlotAddress.WEAPON, 0))
	player.get_node("LeftWeapon").set_trigger(true)


func _shots_drawn() -> int:
	var count := 0
	for layer: MultiMeshInstance2D in stage.get_child(-1, true).get_node("Shots").get_children():
		count += layer.multimesh.visible_instance_count
	return count
