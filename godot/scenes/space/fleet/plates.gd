extends Node2D
## Keeps a [ShipPlate] over each prop and each enemy but a boss, whose bar is in the HUD. Only the
## Elite nearest to the cursor has its traits spelt out, so a crowd of them is not a wall of text.

@export var plate_scene: PackedScene
@export var camera: ChaseCamera
## Another Elite must be this much nearer to take the names, so that they do not flicker.
@export var naming_slack: float = 60.0
## Names keep this many pixels from the sides and from the top of the window, where the HUD is.
@export var naming_inset: Vector2 = Vector2(150.0, 170.0)

var _plates: Dictionary[Ship, ShipPlate] = {}
var _shown: Array[ShipPlate] = []
var _named: ShipPlate

@onready var _space: Space = owner


func _ready() -> void:
	_space.simulation.stepped.connect(_on_stepped)
	_space.glanced.connect(_on_glanced)


func add_plate(ship: Ship) -> void:
	if not (ship.is_hostile() or ship.get_purpose() == &"prop") or ship.rank == Ship.BOSS:
		return
	var plate: ShipPlate = plate_scene.instantiate()
	plate.setup(ship)
	add_child(plate)
	_plates[ship] = plate
	ship.departed.connect(_remove_plate.bind(ship))


func _remove_plate(ship: Ship) -> void:
	if _plates[ship] == _named:
		_named = null
	_shown.erase(_plates[ship])
	_plates[ship].queue_free()
	_plates.erase(ship)


func _on_stepped() -> void:
	for plate: ShipPlate in _shown:
		plate.follow()


func _on_glanced() -> void:
	var view: Rect2 = camera.view.grow(ShipPlate.VIEW_MARGIN)
	_shown.clear()
	for ship: Ship in _plates:
		var plate: ShipPlate = _plates[ship]
		if not view.has_point(ship.position):
			plate.hide()
		elif plate.refresh(camera.zoom):
			_shown.append(plate)
	_name(_nearest_elite())


func _nearest_elite() -> ShipPlate:
	var by_cursor: bool = not (_space.simulation.autopilot or Options.device.aims_by_stick)
	var pointer: Vector2 = get_global_mouse_position() if by_cursor else camera.position
	var inset: Vector2 = naming_inset / camera.zoom
	var clear_of_hud: Rect2 = camera.view.grow_individual(-inset.x, -inset.y, -inset.x, 0.0)
	var nearest: ShipPlate = null
	var least_gap: float = INF
	for plate: ShipPlate in _shown:
		if plate.has_traits() and clear_of_hud.has_point(plate.position):
			var gap: float = plate.position.distance_to(pointer)
			if plate == _named:
				gap -= naming_slack
			if gap < least_gap:
				nearest = plate
				least_gap = gap
	return nearest


func _name(plate: ShipPlate) -> void:
	if plate == _named:
		return
	if _named != null:
		_named.set_named(false)
	_named = plate
	if plate != null:
		plate.set_named(true)
