class_name ShipDressing
extends Node2D
## Shows what a [Ship] is doing, on its hull and through each [DressingPart] child.
## A ship that cannot be seen is hidden and left as it is.

## In view. [param now] is the time of the [member clock].
signal shield_hit(from_centre: Vector2, now: float)

## Beyond a ship's radius, for its flames, smoke and plate, and for its way until the next review.
const VIEW_MARGIN: float = 160.0
## Beams, warnings and tethers reach into the view from as far outside it as this.
const LONGEST_REACH: float = 1000.0
## The stacks at which acid has eaten as far into a hull as it can.
const FULL_CORROSION: float = 10.0

@export var elite_scale: float = 1.2
## How far a full cloak hides the hull. The player must still see their own.
@export_range(0.0, 1.0) var deepest_cloak: float = 1.0
## Drawn round the hull as strongly as its alpha, and fully in high contrast.
@export var outline_colour: Color = Color(1.0, 0.45, 0.3, 0.8)

var ship: Ship
var hull: HullLook
## Null for a lone ship, as is [member camera].
var simulation: Simulation
var camera: ChaseCamera
var clock: WorldClock
## The radius of the hull as it is drawn.
var radius: float = 0.0

## By [enum DressingPart.Pace].
var _parts: Array[Array] = [[], [], []]
var _condition_stamp: int = -1
var _watched: bool = true
var _is_friend: bool = false
var _is_prop: bool = false
var _followed: bool = false


func _ready() -> void:
	for child: Node in get_children():
		var part: DressingPart = child as DressingPart
		if part != null:
			_parts[part.pace()].append(part)
	if ship.rank == Ship.ELITE:
		hull.set_elite(true)
		hull.scale = Vector2.ONE * elite_scale
	hull.set_outline(outline_colour)
	hull.light_from_origin()
	ship.battered.connect(_on_battered)
	Options.changed.connect(_apply_options)
	_apply_options()
	review()


## Call it, and set [member clock], before this node enters the tree.
func setup(its_ship: Ship, its_simulation: Simulation, its_camera: ChaseCamera) -> void:
	ship = its_ship
	simulation = its_simulation
	camera = its_camera
	hull = ship.get_node(^"Hull")
	_is_prop = ship.get_purpose() == &"prop"
	_is_friend = not (ship.is_hostile() or _is_prop)
	radius = hull.radius * (elite_scale if ship.rank == Ship.ELITE else 1.0)


## Shows what changes slowly, and decides whether the ship needs following tick by tick.
func review() -> void:
	var at: Vector2 = ship.position
	var view: Rect2 = camera.view if camera else Rect2(at, Vector2.ZERO)
	var in_reach: bool = view.grow(LONGEST_REACH).has_point(at)
	if not (in_reach or _watched):
		return
	var busy: bool = in_reach and (ship.is_signalling() or _is_friend)
	var watched: bool = busy or view.grow(radius + VIEW_MARGIN).has_point(at)
	if busy != _followed:
		_set_followed(busy)
	elif watched and not busy:
		_show_flight()
	if watched != _watched:
		_set_watched(watched)


func _apply_options() -> void:
	hull.set_lean(Graphics.is_low())
	for parts: Array in _parts:
		for part: DressingPart in parts:
			part.apply_options()


func _set_watched(on: bool) -> void:
	_watched = on
	visible = on
	hull.visible = on
	hull.process_mode = PROCESS_MODE_INHERIT if on else PROCESS_MODE_DISABLED
	ship.reset_physics_interpolation()


func _set_followed(on: bool) -> void:
	_followed = on
	if on:
		ship.updated.connect(_show_action)
	else:
		ship.updated.disconnect(_show_action)
	_show_action()


func _on_battered(to_shield: float, to_hull: float, at: Vector2) -> void:
	if _watched and to_hull > 0.0:
		hull.flash(clock.seconds)
	if _watched and to_shield > 0.0:
		shield_hit.emit(at - ship.position, clock.seconds)


func _show_action() -> void:
	_show_flight()
	for part: DressingPart in _parts[DressingPart.Pace.SIGNALS]:
		part.refresh()


func _show_flight() -> void:
	hull.set_thrust(ship.get_thrust())
	hull.set_charge(ship.get_wind_up())
	if ship.get_condition_stamp() != _condition_stamp:
		_show_condition()
	for part: DressingPart in _parts[DressingPart.Pace.STEADY]:
		part.refresh()


func _show_condition() -> void:
	_condition_stamp = ship.get_condition_stamp()
	# A rock does not smoke.
	if not _is_prop:
		hull.set_damage(1.0 - ship.get_hull() / ship.get_max_hull())
	hull.set_cloak(ship.get_cloak() * deepest_cloak)
	hull.set_phase(ship.get_phase(), ship.get_phase_count())
	var is_frozen: bool = ship.get_stacks(&"frozen") > 0
	var corroded: float = minf(ship.get_stacks(&"corroded") / FULL_CORROSION, 1.0)
	hull.set_stunned(ship.is_stunned())
	hull.set_ailments(ship.is_burning(), ship.is_chilled(), is_frozen, corroded)
	hull.set_phased(ship.is_phased())
	for part: DressingPart in _parts[DressingPart.Pace.CONDITION]:
		part.refresh()
