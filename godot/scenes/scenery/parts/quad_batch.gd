class_name QuadBatch
extends RefCounted
## Gathers many small squares into one static mesh, for a vertex shader to animate.
##
## UV runs from -1 to 1 across each square, and the vertex colour carries its own numbers.

const CORNERS: Array[Vector2] = [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]

var _points: PackedVector2Array = []
var _uvs: PackedVector2Array = []
var _traits: PackedColorArray = []
var _indices: PackedInt32Array = []


func add(centre: Vector2, half_size: float, traits: Color) -> void:
	var first: int = _points.size()
	_indices.append_array([first, first + 1, first + 2, first, first + 2, first + 3])
	for corner: Vector2 in CORNERS:
		_points.append(centre + corner * half_size)
		_uvs.append(corner)
		_traits.append(traits)


func to_mesh() -> ArrayMesh:
	var mesh: ArrayMesh = ArrayMesh.new()
	if _points.is_empty():
		return mesh
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = _points
	arrays[Mesh.ARRAY_TEX_UV] = _uvs
	arrays[Mesh.ARRAY_COLOR] = _traits
	arrays[Mesh.ARRAY_INDEX] = _indices
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
