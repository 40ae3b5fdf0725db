class_name Fleet
extends Node2D
## Gives each of the simulation's ships a node, dresses it, and frees it when the ship is gone.
##
## The dressings take turns to review their ships, so that no one tick pays for a whole fleet.

signal ship_dressed(ship: Ship)
signal player_added(player: Ship)

## A ship that comes out of a blink has moved less than this from the end of it.
const BLINK_SLACK: float = 40.0
## Over every other ship, burst and bar, and under hostile beams and shots.
const PLAYER_Z: int = 7
## For a wingman whose story names no look.
const USUAL_WINGMAN: StringName = &"native_trader"

@export var looks: LookShelf
@export var player_dressing: PackedScene
@export var ally_dressing: PackedScene
@export var enemy_dressing: PackedScene
@export var prop_dressing: PackedScene
## Besides the ships' own, the shelves whose looks first show in mid-fight.
@export var late_shelves: Array[LookShelf] = []
@export var camera: ChaseCamera
@export var clock: WorldClock

var _dressings: Array[ShipDressing] = []
var _turn: int = 0
var _simulation: Simulation


func _ready() -> void:
	_simulation = (owner as Space).simulation
	_simulation.ship_appeared.connect(_on_ship_appeared)
	_simulation.stepped.connect(_on_stepped)
	_simulation.fight.blinked.connect(_on_blinked)
	_simulation.fight.wind_up_started.connect(func(_id: int, at: Vector2) -> void: _review_near(at))
	(owner as Space).reframed.connect(_on_reframed)


## One of each look that a ship may put on, or call up, in mid-fight. The caller frees them.
func make_latecomers() -> Array[Node]:
	var made: Array[Node] = [enemy_dressing.instantiate()]
	for radius: float in [DamageTrail.DRAWN_RADIUS, DamageTrail.LARGE_RADIUS]:
		var trail: DamageTrail = HullLook.DAMAGE_TRAIL.instantiate()
		trail.fit(radius, Graphics.is_low())
		made.append(trail)
	var here: Array = get_children().map(func(ship: Ship) -> String: return ship.kind)
	for kind: String in _simulation.get_coming_kinds():
		if kind not in here:
			made.append(looks.make(kind))
	for shelf: LookShelf in late_shelves + [looks]:
		for scene: PackedScene in shelf.loaded_ahead:
			made.append(scene.instantiate())
	for look: Node in made:
		if look.has_node(^"Hull"):
			(look.get_node(^"Hull") as HullLook).set_lean(Graphics.is_low())
	return made


func _on_ship_appeared(id: int, kind: StringName) -> void:
	# The player's ship is the first to appear.
	var ship: Ship = _make(kind) if _simulation.get_player() else _make_player()
	_simulation.attach(ship, id)
	_add(ship)


## A wingman or a drone may have a look that is only a hull.
func _make(kind: StringName) -> Ship:
	var look: Node2D = looks.make(USUAL_WINGMAN if kind.is_empty() else kind)
	return look if look is Ship else PackLook.refit(looks.make(looks.fallback), look)


## An enemy's look has no place for a second gun.
func _make_player() -> Ship:
	var ship: Ship = _make(_simulation.get_ship_look())
	if ship.has_node(^"RightWeapon"):
		return ship
	return PackLook.refit(looks.make(ShipPlan.USUAL_LOOK), ship)


func _add(ship: Ship) -> void:
	ship.departed.connect(_on_departed.bind(ship))
	ship.destroyed.connect(ship.hide)
	add_child(ship)
	ship.reset_physics_interpolation()
	if ship.is_player():
		ship.z_index = PLAYER_Z
		player_added.emit(ship)
	_dress(ship)


func _on_departed(ship: Ship) -> void:
	_dressings.erase(ship.get_node(^"Dressing"))
	ship.queue_free()


func _on_stepped() -> void:
	_turn = (_turn + 1) % Space.TICKS_A_GLANCE
	for index: int in range(_turn, _dressings.size(), Space.TICKS_A_GLANCE):
		_dressings[index].review()


func _dress(ship: Ship) -> void:
	var dressing: ShipDressing = _dressing_for(ship).instantiate()
	dressing.setup(ship, _simulation, camera)
	dressing.clock = clock
	ship.add_child(dressing)
	_dressings.append(dressing)
	ship_dressed.emit(ship)


func _dressing_for(ship: Ship) -> PackedScene:
	if ship.is_hostile():
		return enemy_dressing
	if ship.get_purpose() == &"prop":
		return prop_dressing
	return player_dressing if ship.is_player() else ally_dressing


func _on_blinked(_from: Vector2, to: Vector2) -> void:
	for ship: Ship in get_children():
		if ship.position.distance_to(to) < BLINK_SLACK:
			ship.reset_physics_interpolation()
	_review_near(to)


## A warning or a sudden arrival must not wait for the ship's turn.
func _review_near(at: Vector2) -> void:
	for dressing: ShipDressing in _dressings:
		if dressing.ship.position.distance_to(at) < dressing.radius + BLINK_SLACK:
			dressing.review()


func _on_reframed() -> void:
	for dressing: ShipDressing in _dressings:
		dressing.review()
