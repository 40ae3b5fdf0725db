class_name Jolt
extends Node
## Knocks its parent out of place, and lets it settle back. The option for shake scales it.

const FURTHEST: float = 12.0
const WIDEST_TURN: float = 0.2
## A hull up to this radius takes the whole of a blow. A larger one is moved less.
const LIGHT_RADIUS: float = 24.0
## How much a blow off its centre turns a hull, beside how far it moves it.
const LEVERAGE: float = 0.5
## A push fades to this share of itself in its time.
const SETTLED_SHARE: float = 0.05
## In pixels.
const UNSEEN: float = 0.1

var _offset: Vector2 = Vector2.ZERO
var _turn: float = 0.0
var _kept_a_second: float = 0.0

@onready var _body: Node2D = get_parent()
@onready var _rest: Vector2 = _body.position


## The one that moves [param body], which is made at its first push.
static func of(body: Node2D) -> Jolt:
	if not body.has_node(^"Jolt"):
		var jolt: Jolt = Jolt.new()
		jolt.name = &"Jolt"
		body.add_child(jolt)
	return body.get_node(^"Jolt")


## Knocks the hull of [param ship] aside. [param blow] and [param at] are in world space.
static func knock(ship: Ship, blow: Vector2, at: Vector2, seconds: float) -> void:
	var hull: HullLook = ship.get_node(^"Hull")
	var way: Vector2 = blow.rotated(-ship.rotation) * minf(LIGHT_RADIUS / hull.radius, 1.0)
	var arm: Vector2 = (ship.to_local(at) / hull.radius).limit_length()
	of(hull).push(way, arm.cross(way) / hull.radius * LEVERAGE, seconds)


func _physics_process(delta: float) -> void:
	if _offset.length() < UNSEEN:
		_offset = Vector2.ZERO
		_turn = 0.0
		set_physics_process(false)
	_body.position = _rest + _offset
	_body.rotation = _turn
	var kept: float = _kept_a_second ** delta
	_offset *= kept
	_turn *= kept


## [param way] is in the space of the body's parent, and [param turn] is in radians.
func push(way: Vector2, turn: float, seconds: float) -> void:
	var share: float = Graphics.shake()
	_offset = (_offset + way * share).limit_length(FURTHEST)
	_turn = clampf(_turn + turn * share, -WIDEST_TURN, WIDEST_TURN)
	_kept_a_second = SETTLED_SHARE ** (1.0 / seconds)
	set_physics_process(true)
