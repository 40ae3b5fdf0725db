class_name Baseline
extends Node2D
## The ships that both baselines shoot at. They follow recorded paths and only count their hits:
## a baseline pays for no steering, rocks, damage, effects, sound or HUD.

const SHOT_LAYER: int = 2
const SHOT_PICTURE: Texture2D = preload("res://assets/effects/shot_plasma.png")

var hits: int = 0

var _plan: BarragePlan
var _ships: Array[Area2D] = []
var _tick: int = 0


func _init(plan: BarragePlan) -> void:
	_plan = plan
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	for index: int in plan.ship_radii.size():
		var ship: Area2D = _area(_circle(plan.ship_radii[index]), plan.ship_tracks[index][0])
		ship.collision_layer = 0
		ship.collision_mask = SHOT_LAYER
		ship.area_shape_entered.connect(_count_hit.unbind(4))
		ship.body_shape_entered.connect(_count_hit.unbind(4))
		add_child(ship)
		_ships.append(ship)


func _physics_process(delta: float) -> void:
	for index: int in _ships.size():
		_ships[index].position = _plan.ship_tracks[index][mini(_tick, _plan.ticks - 1)]
	_tick += 1
	_move_shots(delta)


func _move_shots(_delta: float) -> void:
	pass


func _count_hit() -> void:
	hits += 1


static func _circle(radius: float) -> CircleShape2D:
	var circle: CircleShape2D = CircleShape2D.new()
	circle.radius = radius
	return circle


## With no CollisionShape2D node, which would be one more to move.
static func _area(shape: Shape2D, at: Vector2) -> Area2D:
	var area: Area2D = Area2D.new()
	area.shape_owner_add_shape(area.create_shape_owner(area), shape)
	area.position = at
	return area
