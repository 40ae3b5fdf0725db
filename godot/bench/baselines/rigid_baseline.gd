class_name RigidBaseline
extends ServersBaseline
## The same with bodies in their default mode, as in Godot's own bullet demo.


func _enter_tree() -> void:
	_mode = PhysicsServer2D.BODY_MODE_RIGID
	PhysicsServer2D.area_set_param(get_world_2d().space, PhysicsServer2D.AREA_PARAM_GRAVITY, 0.0)
