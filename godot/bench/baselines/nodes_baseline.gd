class_name NodesBaseline
extends Baseline
## An Area2D with a sprite for each shot. One loop moves them all, and only ships monitor.

var _shots: Array[Area2D] = []


func _ready() -> void:
	var shape: CircleShape2D = _circle(_plan.shot_radius)
	for at: Vector2 in _plan.positions:
		var shot: Area2D = _area(shape, at)
		shot.collision_layer = SHOT_LAYER
		shot.collision_mask = 0
		shot.monitoring = false
		var sprite: Sprite2D = Sprite2D.new()
		sprite.texture = SHOT_PICTURE
		shot.add_child(sprite)
		add_child(shot)
		_shots.append(shot)


func _move_shots(delta: float) -> void:
	var velocities: PackedVector2Array = _plan.velocities
	for index: int in _shots.size():
		_shots[index].position += velocities[index] * delta
