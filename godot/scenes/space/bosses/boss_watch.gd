class_name BossWatch
extends Node
## Tells the camera what to keep in view: the bosses that are near, and what is left of one.

## A boss lets go of the camera between these gaps from its rim to the player.
@export var letting_go: Vector2 = Vector2(750.0, 1000.0)
@export var wreck_seconds: float = 2.5
@export var camera: ChaseCamera

## Each awake boss as it was last seen, so that the view never gives a cloaked one away.
var _seen: Dictionary[Ship, Vector3] = {}
var _bosses: Array[Ship] = []
var _held: Vector3
var _held_for: float = 0.0

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.stepped.connect(_on_stepped)
	_simulation.system_entered.connect(_on_system_entered)


func watch(ship: Ship) -> void:
	if ship.rank == Ship.BOSS:
		_bosses.append(ship)
		ship.destroyed.connect(_on_destroyed.bind(ship))
		ship.departed.connect(_forget.bind(ship))


## Keeps a part of the world in view for a while.
func hold(at: Vector2, radius: float, seconds: float) -> void:
	if seconds >= _held_for:
		_held = Vector3(at.x, at.y, radius)
		_held_for = seconds


func _on_destroyed(boss: Ship) -> void:
	hold(boss.position, boss.get_reach(), wreck_seconds)


func _forget(boss: Ship) -> void:
	_bosses.erase(boss)
	_seen.erase(boss)


func _on_system_entered(_level: int) -> void:
	_held_for = 0.0
	camera.subjects.clear()


func _on_stepped() -> void:
	camera.subjects.clear()
	if _held_for > 0.0:
		_held_for -= get_physics_process_delta_time()
		_add(_held)
	for boss: Ship in _bosses:
		if boss.is_awake() and boss.get_cloak() < 0.5:
			_seen[boss] = Vector3(boss.position.x, boss.position.y, boss.get_reach())
		if _seen.has(boss):
			_add(_seen[boss])


## The nearest comes last, as it matters most. A far one is drawn in, until it asks for nothing.
func _add(circle: Vector3) -> void:
	var ship: Vector2 = _simulation.get_player().position
	var here: Vector3 = Vector3(ship.x, ship.y, 0.0)
	var gap: float = ship.distance_to(Vector2(circle.x, circle.y)) - circle.z
	if gap >= letting_go.y:
		return
	circle = circle.lerp(here, smoothstep(letting_go.x, letting_go.y, gap))
	var place: int = 0
	for other: Vector3 in camera.subjects:
		place += int(other.distance_to(here) > circle.distance_to(here))
	camera.subjects.insert(place, circle)
