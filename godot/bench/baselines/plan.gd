class_name BarragePlan
extends RefCounted
## The barrage as plain numbers: the game's own shots, and the paths that its ships took.

var ticks: int
var hits: int
var centre: Vector2
var shot_radius: float
var positions: PackedVector2Array = []
var velocities: PackedVector2Array = []
var ship_radii: PackedFloat32Array = []
var ship_tracks: Array[PackedVector2Array] = []


func _init(path: String) -> void:
	var plan: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path))
	ticks = plan.ticks
	hits = plan.hits
	centre = _point(plan.centre)
	shot_radius = plan.shot_radius
	for shot: Array in plan.shots:
		positions.append(_point(shot[0]))
		velocities.append(_point(shot[1]))
	for ship: Dictionary in plan.ships:
		ship_radii.append(ship.radius)
		ship_tracks.append(PackedVector2Array(ship.positions.map(_point)))


static func _point(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])
