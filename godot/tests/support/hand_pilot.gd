class_name HandPilot
extends RefCounted
## Flies the ship as a player does. It reads the game to decide, and acts through [Hands] alone.

const THRUST_KEYS: Dictionary[Key, Vector2] = {
	KEY_W: Vector2.UP, KEY_A: Vector2.LEFT, KEY_S: Vector2.DOWN, KEY_D: Vector2.RIGHT
}
## A key goes down when the course leans this far its way. About sin(22.5°), for eight directions.
const KEY_LEAN := 0.38
## Each input takes a few frames. Capping their ticks slows the game to the hands' pace.
const TICKS_A_FRAME := 8
const TICKS_A_FRAME_AIMING := 4
const FIGHTING_DISTANCE := 260.0
const FIRING_DISTANCE := 450.0
const PLASMA_DISTANCE := 320.0
## How far ahead of a moving enemy to aim, which makes up for the hands' delay.
const LEAD_SECONDS := 0.15
const CURSOR_DISTANCE := 200.0
const BRAKING_SECONDS := 0.3
## The room that it leaves round rocks, and how far ahead it looks for them.
const BERTH := 50.0
const LOOK_AHEAD := 260.0

var _hands: Hands
var _simulation: Simulation

var _ship: Ship:
	get:
		return _simulation.get_player()


func _init(hands: Hands, simulation: Simulation) -> void:
	_hands = hands
	_simulation = simulation


## Repeats [param move] until [param is_done], and lets go. Returns false if the game pauses, or
## [param seconds] of it pass, first.
func keep(move: Callable, is_done: Callable, seconds: float) -> bool:
	var deadline := _simulation.get_status().seconds + seconds
	while not is_done.call() and not _hands.get_tree().paused:
		if _simulation.get_status().seconds > deadline:
			break
		await move.call()
		await _hands.get_tree().process_frame
	var done: bool = is_done.call()
	await _hands.release_all()
	Engine.max_physics_steps_per_frame = TICKS_A_FRAME
	return done


## Closes on the nearest enemy and fires at it.
func attack() -> void:
	var enemy := _nearest_enemy()
	if enemy == null:
		return
	var drift := (enemy.get_velocity() - _ship.get_velocity()) * LEAD_SECONDS
	var target := enemy.position
	var distance := _ship.position.distance_to(target)
	var in_range := distance < FIRING_DISTANCE
	Engine.max_physics_steps_per_frame = TICKS_A_FRAME_AIMING if in_range else TICKS_A_FRAME
	if in_range:
		await _aim(target + drift - _ship.position)
	await _fire(distance < PLASMA_DISTANCE, in_range)
	await approach(target, FIGHTING_DISTANCE)


## Stays by the nearest enemy and holds its fire.
func provoke() -> void:
	var enemy := _nearest_enemy()
	await approach(enemy.position if enemy != null else _ship.position, FIGHTING_DISTANCE)


## Flies to the nearest of [method loot], or attacks if there is none.
func plunder() -> void:
	var places := loot()
	if places.is_empty():
		await attack()
		return
	await _fire(false, false)
	places.sort_custom(_is_nearer)
	await approach(places[0])


## Where credits, EXP and items lie.
func loot() -> Array[Vector2]:
	var places: Array[Vector2] = []
	for pickup: PickupView in _simulation.get_pickups():
		if pickup.kind != &"repair":
			places.append(pickup.position)
	return places


## Thrusts toward [param target], or drifts if it will come to within [param gap] of it.
func approach(target: Vector2, gap := 0.0) -> void:
	var way := target - _ship.position - _ship.get_velocity() * BRAKING_SECONDS
	await _thrust(_round_rocks(way) if way.length() > gap else Vector2.ZERO)


func _thrust(course: Vector2) -> void:
	for key: Key in THRUST_KEYS:
		await _hands.set_key(key, course.dot(THRUST_KEYS[key]) > KEY_LEAN)


func _fire(first: bool, second: bool) -> void:
	await _hands.set_button(MOUSE_BUTTON_RIGHT, second)
	await _hands.set_button(MOUSE_BUTTON_LEFT, first)


func _aim(way: Vector2) -> void:
	var to_window := _ship.get_viewport().get_screen_transform() * _ship.get_canvas_transform()
	var cursor := to_window * (_ship.position + way.limit_length(CURSOR_DISTANCE))
	await _hands.move_to(cursor.clamp(Vector2.ONE, _ship.get_window().size - Vector2i.ONE))


## The direction of [param way], or the tangent of the nearest rock that blocks it.
func _round_rocks(way: Vector2) -> Vector2:
	var course := way.normalized()
	var nearest := minf(way.length(), LOOK_AHEAD)
	for rock: Vector3 in _simulation.get_layout().rocks:
		var offset := Vector2(rock.x, rock.y) - _ship.position
		var reach := rock.z + BERTH
		var side := offset.cross(way.normalized())
		var gap := offset.length() - rock.z
		if rock.z > 0.0 and offset.dot(way) > 0.0 and absf(side) < reach and gap < nearest:
			nearest = gap
			var turn := asin(minf(reach / offset.length(), 1.0))
			course = offset.normalized().rotated(turn if side >= 0.0 else -turn)
	return course


func _nearest_enemy() -> Ship:
	var enemies := _simulation.get_enemies()
	enemies.sort_custom(func(a: Ship, b: Ship) -> bool: return _is_nearer(a.position, b.position))
	return null if enemies.is_empty() else enemies[0]


func _is_nearer(a: Vector2, b: Vector2) -> bool:
	return a.distance_to(_ship.position) < b.distance_to(_ship.position)
