class_name ShipDressing
extends Node2D
## Shows what a [Ship] is doing, on its hull and through each [DressingPart] child.
## A ship that cannot be seen is left as it is.

## Beyond a ship's radius, for its flames, smoke and plate.
const VIEW_MARGIN: float = 160.0
## Beams, warnings and tethers reach into the view from as far outside it as this.
const LONGEST_REACH: float = 1000.0

@export var elite_scale: float = 1.2

var ship: Ship
var hull: HullLook
var simulation: Simulation
var camera: ChaseCamera
## The radius of the hull as it is drawn.
var radius: float = 0.0

var _parts: Array[DressingPart] = []
var _watched: bool = true


func _ready() -> void:
	_parts.assign(get_children().filter(func(child: Node) -> bool: return child is DressingPart))
	if ship.rank == Ship.ELITE:
		hull.set_elite(true)
		hull.scale *= elite_scale
	ship.updated.connect(_on_updated)
	ship.damaged.connect(_on_damaged)
	_refresh()


## Call it before this node enters the tree.
func setup(its_ship: Ship, its_simulation: Simulation, its_camera: ChaseCamera) -> void:
	ship = its_ship
	simulation = its_simulation
	camera = its_camera
	hull = ship.get_node(^"Hull")
	radius = hull.radius * (elite_scale if ship.rank == Ship.ELITE else 1.0)


func _on_updated() -> void:
	var watched: bool = _can_be_seen()
	if watched or _watched:
		_refresh()
	if watched != _watched:
		_watched = watched
		hull.process_mode = PROCESS_MODE_INHERIT if watched else PROCESS_MODE_DISABLED
		visible = watched
		reset_physics_interpolation()


func _can_be_seen() -> bool:
	if not camera.view.grow(LONGEST_REACH).has_point(ship.position):
		return false
	if camera.view.grow(radius + VIEW_MARGIN).has_point(ship.position):
		return true
	return ship.is_attacking() or ship.is_tethered()


func _on_damaged(_to_shield: float, to_hull: float, _at: Vector2) -> void:
	if to_hull > 0.0:
		hull.flash()


func _refresh() -> void:
	hull.set_light_from(-ship.position.normalized())
	hull.set_thrust(ship.get_thrust())
	hull.set_damage(1.0 - ship.get_hull() / ship.get_max_hull())
	hull.set_charge(ship.get_wind_up())
	hull.set_cloak(ship.get_cloak())
	hull.set_phase(ship.get_phase())
	hull.set_stunned(ship.is_stunned())
	hull.set_ailments(ship.is_burning(), ship.is_chilled())
	for part: DressingPart in _parts:
		part.refresh()
