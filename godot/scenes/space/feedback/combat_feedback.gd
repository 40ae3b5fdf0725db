extends Node
## Gives each moment of a fight its burst, its sound and its shake. [ShotSounds] sounds shots and
## blasts, and [BossDrama] has the great moments of bosses and their parts.

## Bursts this far outside the view are skipped, which saves the pools for those that show.
const VIEW_MARGIN: float = 200.0
## What is summoned this near to the player is its own drone, which needs no warning.
const OWN_DRONE_REACH: float = 70.0

@export var effects: Effects
@export var camera: ChaseCamera
@export var beam_looks: LookShelf
## A kill's burst for each pixel of the ship's radius.
@export var kill_size: float = 1.35
## Hits on enemies get their sparks and sound at this rate, and so many at once. More would only
## hide each other.
@export var hits_a_second: float = 40.0
@export var most_hits_at_once: float = 5.0
## The burst and the cue of a prop's end, by its kind. Any other prop ends as a ship does.
@export var prop_bursts: Dictionary[StringName, StringName] = {
	&"fuel_tank": &"fuel_blast", &"brittle_rock": &"rock_shatter"
}
@export var prop_cues: Dictionary[StringName, StringName] = {
	&"fuel_tank": &"fuel_blast", &"brittle_rock": &"rock_break"
}

@export_group("By the look of a shot")
## These leave no gun.
@export var silent_looks: Array[StringName] = [&"shard", &"rock_shard"]
@export var muzzles: Dictionary[StringName, StringName] = {
	&"plasma": &"muzzle_plasma",
	&"gatling": &"muzzle_gatling",
	&"missile": &"muzzle_missile",
	&"autocannon": &"muzzle_gatling",
	&"scatter": &"muzzle_scatter",
	&"arc": &"muzzle_arc",
	&"mine": &"muzzle_launch",
	&"flame": &"muzzle_flame",
	&"rail": &"muzzle_rail",
	&"fighter": &"muzzle_launch",
	&"disc": &"muzzle_blade",
	&"shell": &"muzzle_mortar",
	&"blade": &"muzzle_blade",
	&"gravity_orb": &"muzzle_gravity",
	&"drone_bolt": &"muzzle_gatling",
}
@export_group("Shake")
@export_range(0.0, 1.0) var shield_hit_shake: float = 0.3
@export_range(0.0, 1.0) var hull_hit_shake: float = 0.55
@export_range(0.0, 1.0) var blast_shake: float = 0.4
@export_range(0.0, 1.0) var kill_shake: float = 0.48
@export_range(0.0, 1.0) var heavy_shake: float = 0.7

var _hits_left: float = 0.0
var _bosses: Array[Ship] = []
var _beams: Dictionary[StringName, bool] = {}

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.fight.shot_fired.connect(_on_shot_fired)
	_simulation.fight.ship_hit.connect(_on_ship_hit)
	_simulation.fight.shot_stopped.connect(_on_shot_stopped)
	_simulation.fight.arced.connect(_on_arced)
	_simulation.fight.emp_released.connect(_on_emp_released)
	_simulation.fight.ship_destroyed.connect(_on_ship_destroyed)
	_simulation.fight.ally_lost.connect(_on_ally_lost)
	_simulation.fight.rock_shattered.connect(_on_rock_shattered)
	_simulation.fight.wind_up_started.connect(_on_wind_up_started)
	_simulation.fight.blinked.connect(_on_blinked)
	_simulation.fight.summoned.connect(_on_summoned)
	_simulation.fight.shoved.connect(_on_shoved)
	_simulation.fight.prop_destroyed.connect(_on_prop_destroyed)
	_simulation.journey.routed.connect(Audio.play.bind(&"routed"))
	_simulation.fight.ambushed.connect(Audio.play.bind(&"ambush"))


func _physics_process(delta: float) -> void:
	_hits_left = minf(_hits_left + hits_a_second * delta, most_hits_at_once)


func watch(ship: Ship) -> void:
	ship.shield_broken.connect(_on_shield_broken.bind(ship))
	ship.exposed.connect(_on_exposed.bind(ship))
	if ship.rank == Ship.BOSS:
		_bosses.append(ship)
		ship.departed.connect(func() -> void: _bosses.erase(ship))


func _on_shot_fired(
	_id: int, look: StringName, muzzle: Vector2, direction: Vector2, hostile: bool
) -> void:
	if look in silent_looks or _is_beam(look):
		return
	_burst(&"muzzle_enemy" if hostile else muzzles.get(look, &"muzzle_plasma"), muzzle, direction)


## A beam has a flare of its own.
func _is_beam(look: StringName) -> bool:
	if not _beams.has(look):
		_beams[look] = beam_looks.has_look(look)
	return _beams[look]


func _on_ship_hit(
	_id: int, at: Vector2, direction: Vector2, reached_hull: bool, on_player: bool
) -> void:
	if not on_player:
		if _hits_left < 1.0 or not camera.view.grow(VIEW_MARGIN).has_point(at):
			return
		_hits_left -= 1.0
	if reached_hull:
		_burst(&"hit_hull", at, -direction)
		Audio.play_at(&"player_hit" if on_player else &"hit_hull", at)
	else:
		_burst(&"hit_shield" if on_player else &"hit_shield_enemy", at, -direction)
		Audio.play_at(&"hit_shield", at)
	if on_player:
		camera.shake(hull_hit_shake if reached_hull else shield_hit_shake)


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
	camera.shake_from(at, kill_shake)


func _on_ship_destroyed(_id: int, at: Vector2, radius: float, rank: int) -> void:
	if rank != Ship.BOSS:
		_burst(&"kill", at, _any_direction(), radius * kill_size)
		Audio.play_at(&"kill", at)
		camera.shake_from(at, heavy_shake if rank == Ship.ELITE else kill_shake)


func _on_ally_lost(_id: int, at: Vector2, radius: float) -> void:
	_burst(&"kill", at, _any_direction(), radius)


func _on_rock_shattered(at: Vector2, radius: float) -> void:
	_burst(&"rock_shatter", at, Vector2.RIGHT, radius)
	Audio.play_at(&"rock_shatter", at)
	camera.shake_from(at, blast_shake)


func _on_wind_up_started(_id: int, at: Vector2) -> void:
	Audio.play_at(&"windup", at)


func _on_blinked(from: Vector2, to: Vector2) -> void:
	_burst(&"blink", from, from.direction_to(to))
	_burst(&"blink", to, from.direction_to(to))
	Audio.play_at(&"blink", to)


func _on_summoned(at: Vector2) -> void:
	_burst(&"blink", at, _any_direction())
	if at.distance_to(_simulation.get_player().position) > OWN_DRONE_REACH:
		Audio.play_at(&"summon", at)


func _on_shoved(at: Vector2, radius: float, inward: bool) -> void:
	_burst(&"pull" if inward else &"shove", at, _any_direction(), radius)


func _on_exposed(ship: Ship) -> void:
	_burst(&"shield_break_enemy", ship.position, Vector2.RIGHT, ship.get_radius() * 1.8)
	Audio.play_at(&"boss_exposed", ship.position)


func _on_prop_destroyed(kind: StringName, at: Vector2, radius: float) -> void:
	_burst(prop_bursts.get(kind, &"kill"), at, _any_direction(), radius)
	Audio.play_at(prop_cues.get(kind, &"kill"), at)
	camera.shake_from(at, kill_shake)


func _burst(id: StringName, at: Vector2, direction: Vector2, size: float = 0.0) -> void:
	if camera.view.grow(VIEW_MARGIN + size).has_point(at):
		effects.play(id, at, direction, size)


static func _any_direction() -> Vector2:
	return Vector2.from_angle(randf() * TAU)
