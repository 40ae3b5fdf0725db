extends Node
## Gives the lesser moments of a fight their bursts, sounds and shake. [GunFeedback] has the shots,
## [HitFeedback] the hits, [KillFeedback] the kills and [BossDrama] the great moments of bosses.

## Bursts this far outside the view are skipped, which saves the pools for those that show.
const VIEW_MARGIN: float = 200.0
## What is summoned this near to the player is its own drone, which needs no warning.
const OWN_DRONE_REACH: float = 70.0
## The flash of such a drone, which must not hide the ship.
const OWN_DRONE_SIZE: float = 11.0

@export var effects: Effects
@export var camera: ChaseCamera
@export_range(0.0, 1.0) var rock_shake: float = 0.4
@export_range(0.0, 1.0) var emp_shake: float = 0.48

var _bosses: Array[Ship] = []

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.fight.shot_stopped.connect(_on_shot_stopped)
	_simulation.fight.arced.connect(_on_arced)
	_simulation.fight.emp_released.connect(_on_emp_released)
	_simulation.fight.rock_shattered.connect(_on_rock_shattered)
	_simulation.fight.wind_up_started.connect(_on_wind_up_started)
	_simulation.fight.blinked.connect(_on_blinked)
	_simulation.fight.summoned.connect(_on_summoned)
	_simulation.fight.shoved.connect(_on_shoved)
	_simulation.journey.routed.connect(Audio.play.bind(&"routed"))
	_simulation.fight.ambushed.connect(Audio.play.bind(&"ambush"))


func watch(ship: Ship) -> void:
	ship.shield_broken.connect(_on_shield_broken.bind(ship))
	ship.exposed.connect(_on_exposed.bind(ship))
	if ship.rank == Ship.BOSS:
		_bosses.append(ship)
		ship.departed.connect(func() -> void: _bosses.erase(ship))


func _on_shield_broken(ship: Ship) -> void:
	var burst: StringName = &"shield_break" if ship.is_player() else &"shield_break_enemy"
	_burst(burst, ship.position, Vector2.RIGHT, ship.get_radius() * 1.8)
	if not ship.is_player():
		Audio.play_at(&"shield_break", ship.position)


func _on_shot_stopped(at: Vector2, direction: Vector2, guarded: bool) -> void:
	if camera.view.grow(VIEW_MARGIN).has_point(at):
		var id: StringName = &"hit_blocked" if guarded else &"hit_rock"
		effects.play(id, at, -direction)
		Audio.play_at(&"hit_warded" if guarded and _bosses.any(_shields.bind(at)) else id, at)


static func _shields(boss: Ship, at: Vector2) -> bool:
	return boss.is_shielded() and boss.position.distance_to(at) < boss.get_reach()


func _on_arced(from: Vector2, to: Vector2) -> void:
	if camera.view.intersects(Rect2(from, Vector2.ZERO).expand(to), true):
		effects.arc(from, to)
		Audio.play_at(&"arc", to)


func _on_emp_released(at: Vector2, radius: float) -> void:
	_burst(&"emp", at, Vector2.RIGHT, radius)
	camera.shake_from(at, emp_shake)


func _on_rock_shattered(at: Vector2, radius: float) -> void:
	_burst(&"rock_shatter", at, Vector2.RIGHT, radius)
	Audio.play_at(&"rock_shatter", at)
	camera.shake_from(at, rock_shake)


func _on_wind_up_started(_id: int, at: Vector2) -> void:
	Audio.play_at(&"windup", at)


func _on_blinked(from: Vector2, to: Vector2) -> void:
	_burst(&"blink", from, from.direction_to(to))
	_burst(&"blink", to, from.direction_to(to))
	Audio.play_at(&"blink", to)


func _on_summoned(at: Vector2) -> void:
	if at.distance_to(_simulation.get_player().position) > OWN_DRONE_REACH:
		_burst(&"blink", at, _any_direction())
		Audio.play_at(&"summon", at)
	else:
		effects.play_own(&"blink", at, _any_direction(), OWN_DRONE_SIZE)


func _on_shoved(at: Vector2, radius: float, inward: bool) -> void:
	_burst(&"pull" if inward else &"shove", at, _any_direction(), radius)


func _on_exposed(ship: Ship) -> void:
	_burst(&"shield_break_enemy", ship.position, Vector2.RIGHT, ship.get_radius() * 1.8)
	Audio.play_at(&"boss_exposed", ship.position)


func _burst(id: StringName, at: Vector2, direction: Vector2, size: float = 0.0) -> void:
	if camera.view.grow(VIEW_MARGIN + size).has_point(at):
		effects.play(id, at, direction, size)


static func _any_direction() -> Vector2:
	return Vector2.from_angle(randf() * TAU)
