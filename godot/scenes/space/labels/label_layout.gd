class_name LabelLayout
extends Node
## Keeps every [WorldLabel] in view apart, and off the HUD's panels. They claim their places in
## order of rank, and one that finds no room is unseen. All but plates keep off the player, and
## captions and damage numbers off the enemies too.

## A label this far outside the view may reach into it.
const VIEW_MARGIN: float = 170.0
## A hull and the marks of its statuses reach this many of its radii.
const HULL_REACH: float = 1.25

@export var camera: ChaseCamera
## Between labels, in pixels of the interface.
@export var gap: float = 4.0
## As far as the player's wings and fittings reach, in world units.
@export var player_reach: float = 40.0
## Captions and numbers leave this much more to dodge in, in pixels of the interface.
@export var dodging_room: float = 24.0

var _player: Ship
var _hull_reaches: Dictionary[Ship, float] = {}

@onready var _space: Space = owner


func _ready() -> void:
	_space.glanced.connect(arrange)


func watch(ship: Ship) -> void:
	if ship.is_player():
		_player = ship
	elif ship.is_hostile():
		_hull_reaches[ship] = ship.get_radius() * HULL_REACH
		ship.departed.connect(func() -> void: _hull_reaches.erase(ship))


func arrange() -> void:
	var taken: Array[Rect2] = []
	var to_world: Transform2D = _space.get_canvas_transform().affine_inverse()
	for panel: Rect2 in HudPanels.rects(get_tree()):
		taken.append(to_world * panel)
	var lacks_player: bool = is_instance_valid(_player)
	var has_hulls: bool = false
	for label: WorldLabel in _in_order():
		if label.rank > WorldLabel.Rank.PLATE and lacks_player:
			lacks_player = false
			taken.append(_player_area())
		if label.rank >= WorldLabel.Rank.CAPTION and not has_hulls:
			has_hulls = true
			_add_hulls(taken)
		label.claim(taken, gap)


## Within a rank, a label comes before those that it would push along.
func _in_order() -> Array[WorldLabel]:
	var shown: Array[Node] = get_tree().get_nodes_in_group(WorldLabel.GROUP)
	var view: Rect2 = camera.view.grow(VIEW_MARGIN)
	var keys: PackedVector3Array = []
	for index: int in shown.size():
		var label: WorldLabel = shown[index]
		var at: Vector2 = label.global_position
		if view.has_point(at):
			keys.append(Vector3(label.rank, roundf(at.y) * signf(label.leeway), index))
	keys.sort()
	var labels: Array[WorldLabel] = []
	for key: Vector3 in keys:
		labels.append(shown[int(key.z)])
	return labels


func _player_area() -> Rect2:
	return Rect2(_player.position, Vector2.ZERO).grow(player_reach)


func _add_hulls(taken: Array[Rect2]) -> void:
	if is_instance_valid(_player):
		taken.append(_player_area().grow(dodging_room / camera.zoom.x))
	for ship: Ship in _hull_reaches:
		if camera.view.has_point(ship.position):
			taken.append(Rect2(ship.position, Vector2.ZERO).grow(_hull_reaches[ship]))
