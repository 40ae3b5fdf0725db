class_name Wreck
extends Node2D
## The hull of a ship that is dead. It burns and shudders until its fuse runs out, and then leaves
## its pieces to the [Debris].

signal burst(at: Vector2)

## Its children, such as shafts of light, have this long to fade.
const AFTERGLOW_SECONDS: float = 1.5
const SHUDDER: float = 5.0

## In pixels and in radians a second.
var drift: Vector2 = Vector2.ZERO
var spin: float = 0.0

var _hull: HullLook


## Takes the hull away from [param ship]. Call it once this node is in the tree.
func take(ship: Ship, fuse_seconds: float, debris: Debris) -> void:
	transform = ship.transform
	_hull = ship.get_node(^"Hull")
	_hull.reparent(self, false)
	_hull.set_thrust(Vector2.ZERO)
	_hull.set_cloak(0.0)
	_hull.set_damage(1.0)
	_hull.set_ailments(false, false, false, 0.0)
	reset_physics_interpolation()
	var fuse: Tween = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	fuse.tween_method(_burn, 0.0, 1.0, fuse_seconds)
	fuse.tween_callback(_fly_apart.bind(debris))
	fuse.tween_callback(queue_free).set_delay(AFTERGLOW_SECONDS)


func _physics_process(delta: float) -> void:
	position += drift * delta
	rotation += spin * delta


func _burn(share: float) -> void:
	_hull.position = Vector2.from_angle(randf() * TAU) * SHUDDER * share * Graphics.shake()
	_hull.set_charge(share)


func _fly_apart(debris: Debris) -> void:
	set_physics_process(false)
	debris.shatter(_hull, drift)
	_hull.hide()
	_hull.process_mode = PROCESS_MODE_DISABLED
	burst.emit(position)
