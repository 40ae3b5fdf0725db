class_name CreatureLook
extends MultiMeshInstance2D
## Every creature of one kind. The simulation fills its [MultiMesh].


## Shows a single whole one, nose up, as a portrait with this side.
func pose(side: float) -> void:
	var radius: float = side / (multimesh.mesh as QuadMesh).size.x
	multimesh.instance_count = 1
	multimesh.set_instance_transform_2d(
		0, Transform2D(-PI / 2.0, Vector2.ONE * radius, 0.0, Vector2.ZERO)
	)
	multimesh.set_instance_custom_data(0, Color(1.0, 0.0, 0.0, 0.0))
