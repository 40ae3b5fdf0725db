class_name Cracks
## Breaks a square of side 1 into ragged pieces, as one mesh for debris.gdshader to move.
##
## UV is the pivot of a vertex's piece. Its colour has three random shares for the piece, and then
## the distance to the piece's edge.

const SQUARE: PackedVector2Array = [
	Vector2(-0.5, -0.5), Vector2(0.5, -0.5), Vector2(0.5, 0.5), Vector2(-0.5, 0.5)
]
## The pivots keep this near to the middle, as a picture has empty margins.
const SPREAD: float = 0.33
const GOLDEN_ANGLE: float = 2.4
const KINKS_AN_EDGE: int = 3


static func make(count: int) -> ArrayMesh:
	var pivots: PackedVector2Array = []
	for index: int in count:
		var way: Vector2 = Vector2.from_angle(index * GOLDEN_ANGLE + randf() * 0.7)
		pivots.append(way * SPREAD * sqrt((index + 0.5) / count))
	var surface: SurfaceTool = SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	for pivot: Vector2 in pivots:
		_add_piece(surface, pivot, _roughened(_cell_of(pivot, pivots), 0.07 / sqrt(count)))
	return surface.commit()


## All of the square that is nearer to [param pivot] than to any other.
static func _cell_of(pivot: Vector2, pivots: PackedVector2Array) -> PackedVector2Array:
	var cell: PackedVector2Array = SQUARE
	for other: Vector2 in pivots:
		if other != pivot:
			var inward: Vector2 = other.direction_to(pivot) * 4.0
			var middle: Vector2 = (pivot + other + inward) / 2.0
			var near_side: Transform2D = Transform2D(inward, inward.orthogonal(), middle)
			cell = Geometry2D.intersect_polygons(cell, near_side * SQUARE)[0]
	return cell


## A point moves by its place alone, so two pieces still meet along their edge.
static func _roughened(cell: PackedVector2Array, depth: float) -> PackedVector2Array:
	var outline: PackedVector2Array = []
	for index: int in cell.size():
		for kink: int in KINKS_AN_EDGE:
			var at: Vector2 = cell[index - 1].lerp(cell[index], float(kink) / KINKS_AN_EDGE)
			outline.append(at + Vector2.from_angle(at.x * 131.0 + at.y * 89.0) * depth)
	return outline


static func _add_piece(surface: SurfaceTool, pivot: Vector2, outline: PackedVector2Array) -> void:
	var luck: Color = Color(randf(), randf(), randf())
	surface.set_uv(pivot)
	for index: int in outline.size():
		var from: Vector2 = outline[index - 1]
		var to: Vector2 = outline[index]
		for corner: Vector2 in [pivot, from, to]:
			var depth: float = pivot.distance_to((from + to) / 2.0) if corner == pivot else 0.0
			surface.set_color(Color(luck, depth))
			surface.add_vertex(Vector3(corner.x, corner.y, 0.0))
