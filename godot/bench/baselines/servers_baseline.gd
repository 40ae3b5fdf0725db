class_name ServersBaseline
extends Baseline
## A PhysicsServer2D body for each shot, in packed arrays, and one [method _draw] for those in view.

var _mode: PhysicsServer2D.BodyMode = PhysicsServer2D.BODY_MODE_STATIC
var _shape: CircleShape2D
var _bodies: Array[RID] = []
var _positions: PackedVector2Array


func _ready() -> void:
	_shape = _circle(_plan.shot_radius)
	_positions = _plan.positions.duplicate()
	for at: Vector2 in _positions:
		var body: RID = PhysicsServer2D.body_create()
		PhysicsServer2D.body_set_mode(body, _mode)
		PhysicsServer2D.body_add_shape(body, _shape.get_rid())
		PhysicsServer2D.body_set_collision_layer(body, SHOT_LAYER)
		PhysicsServer2D.body_set_collision_mask(body, 0)
		PhysicsServer2D.body_set_state(
			body, PhysicsServer2D.BODY_STATE_TRANSFORM, Transform2D(0.0, at)
		)
		PhysicsServer2D.body_set_space(body, get_world_2d().space)
		_bodies.append(body)


func _exit_tree() -> void:
	for body: RID in _bodies:
		PhysicsServer2D.free_rid(body)


func _draw() -> void:
	var corner: Vector2 = -SHOT_PICTURE.get_size() / 2.0
	var window: Vector2 = get_viewport_rect().size
	var view: Rect2 = Rect2(_plan.centre - window / 2.0, window).grow(SHOT_PICTURE.get_width())
	for at: Vector2 in _positions:
		if view.has_point(at):
			draw_texture(SHOT_PICTURE, at + corner)


func _move_shots(delta: float) -> void:
	var velocities: PackedVector2Array = _plan.velocities
	var place: Transform2D = Transform2D.IDENTITY
	for index: int in _bodies.size():
		place.origin = _positions[index] + velocities[index] * delta
		_positions[index] = place.origin
		PhysicsServer2D.body_set_state(_bodies[index], PhysicsServer2D.BODY_STATE_TRANSFORM, place)
	queue_redraw()
