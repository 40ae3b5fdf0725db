class_name Fleet
extends Node2D
## Gives each of the simulation's ships a node, dresses it, and frees it when the ship is gone.
## Ships that appear out of view are dressed one a tick, so that entering a system is quick.

signal ship_dressed(ship: Ship)
signal player_added(player: Ship)

## A ship that comes out of a blink has moved less than this from the end of it.
const BLINK_SLACK: float = 40.0

@export var looks: LookShelf
@export var player_dressing: PackedScene
@export var enemy_dressing: PackedScene
@export var camera: ChaseCamera

var _undressed: Array[Ship] = []

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.ship_appeared.connect(_on_ship_appeared)
	_simulation.stepped.connect(_on_stepped)
	_simulation.blinked.connect(_on_blinked)


func _on_ship_appeared(id: int, kind: StringName) -> void:
	var ship: Ship = looks.make(kind)
	_simulation.attach(ship, id)
	ship.departed.connect(_on_departed.bind(ship))
	ship.destroyed.connect(ship.hide)
	add_child(ship)
	ship.reset_physics_interpolation()
	if ship.is_player():
		player_added.emit(ship)
	if camera.view.grow(ShipDressing.VIEW_MARGIN).has_point(ship.position):
		_dress(ship)
	else:
		_undressed.append(ship)


func _on_departed(ship: Ship) -> void:
	_undressed.erase(ship)
	ship.queue_free()


func _on_stepped() -> void:
	if not _undressed.is_empty():
		_dress(_undressed.pop_front())


func _dress(ship: Ship) -> void:
	var scene: PackedScene = player_dressing if ship.is_player() else enemy_dressing
	var dressing: ShipDressing = scene.instantiate()
	dressing.setup(ship, _simulation, camera)
	ship.add_child(dressing)
	ship_dressed.emit(ship)


func _on_blinked(_from: Vector2, to: Vector2) -> void:
	for ship: Ship in get_children():
		if ship.position.distance_to(to) < BLINK_SLACK:
			ship.reset_physics_interpolation()
