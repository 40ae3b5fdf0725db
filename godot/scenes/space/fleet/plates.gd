extends Node2D
## Keeps a [ShipPlate] over each enemy but a boss, whose bar is in the HUD. Only the Elite nearest
## to the cursor has its traits spelt out, so a crowd of them is not a wall of text.

@export var plate_scene: PackedScene
@export var camera: ChaseCamera
## Another Elite must be this much nearer to take the names, so that they do not flicker.
@export var naming_slack: float = 60.0

var _plates: Dictionary[Ship, ShipPlate] = {}
var _named: ShipPlate

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.stepped.connect(_on_stepped)


func add_plate(ship: Ship) -> void:
	if ship.is_player() or ship.rank == Ship.BOSS:
		return
	var plate: ShipPlate = plate_scene.instantiate()
	plate.setup(ship)
	add_child(plate)
	_plates[ship] = plate
	ship.departed.connect(_remove_plate.bind(ship))


func _remove_plate(ship: Ship) -> void:
	if _plates[ship] == _named:
		_named = null
	_plates[ship].queue_free()
	_plates.erase(ship)


func _on_stepped() -> void:
	var pointer: Vector2 = camera.position if _simulation.autopilot else get_global_mouse_position()
	var nearest: ShipPlate = null
	var least_gap: float = INF
	for plate: ShipPlate in _plates.values():
		plate.refresh(camera)
		if plate.visible and plate.has_traits():
			var gap: float = plate.position.distance_to(pointer)
			if plate == _named:
				gap -= naming_slack
			if gap < least_gap:
				nearest = plate
				least_gap = gap
	_name(nearest)


func _name(plate: ShipPlate) -> void:
	if plate == _named:
		return
	if _named != null:
		_named.set_named(false)
	_named = plate
	if plate != null:
		plate.set_named(true)
