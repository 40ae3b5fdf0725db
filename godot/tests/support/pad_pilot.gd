class_name PadPilot
extends HandPilot
## A [HandPilot] with a pad in its hands.


func _thrust(course: Vector2) -> void:
	await _hands.left_stick(course)


func _fire(first: bool, second: bool) -> void:
	await _hands.tilt(JOY_AXIS_TRIGGER_RIGHT, float(first))
	await _hands.tilt(JOY_AXIS_TRIGGER_LEFT, float(second))


func _aim(way: Vector2) -> void:
	await _hands.right_stick(way.normalized())
