class_name Framing
extends RefCounted
## Fits circles of the world into the part of the window that the HUD leaves free.
##
## That part is taken to be an octagon, so that a ship slides round a corner's panel and the view
## never jumps. A circle is a Vector3 of x, y and radius.

const SIDES: int = 8
## In pixels of the interface: the gap to the window's edge, and the nearest that a side may come.
const EDGE: float = 12.0
const LEAST_ROOM: float = 150.0
## A circle in a corner settles between its two sides within this many rounds.
const ROUNDS: int = 4

var _normals: PackedVector2Array = []
## How far each side is from the middle of the window.
var _room: PackedFloat32Array = []


func _init() -> void:
	for side: int in SIDES:
		_normals.append(Vector2.from_angle(TAU * side / SIDES))
	_room.resize(SIDES)


## Each panel pushes in the side that loses the least by it.
func measure(window: Vector2, panels: Array[Rect2]) -> void:
	for side: int in SIDES:
		_room[side] = _normals[side].abs().dot(window / 2.0) - EDGE
	for panel: Rect2 in panels:
		var best: int = 0
		var best_gap: float = -INF
		for side: int in SIDES:
			var normal: Vector2 = _normals[side]
			var gap: float = normal.dot(panel.get_center() - window / 2.0)
			gap -= normal.abs().dot(panel.size / 2.0)
			if gap > best_gap:
				best = side
				best_gap = gap
		_room[best] = clampf(best_gap, LEAST_ROOM, maxf(_room[best], LEAST_ROOM))


## The largest zoom at which all of [param circles] fit.
func zoom_for(circles: PackedVector3Array) -> float:
	var zoom: float = INF
	for side: int in SIDES >> 1:
		var opposite: int = side + (SIDES >> 1)
		var span: float = _furthest(circles, side) + _furthest(circles, opposite)
		zoom = minf(zoom, (_room[side] + _room[opposite]) / span)
	return zoom


## Moves [param centre] no further than shows them all. Where they cannot all fit, a later circle
## wins over an earlier one.
func centre_for(circles: PackedVector3Array, zoom: float, centre: Vector2) -> Vector2:
	for circle: Vector3 in circles:
		for _round: int in ROUNDS:
			centre += _overreach(circle, zoom, centre)
	return centre


## How far [param circle] sticks out over the side that it crosses the most.
func _overreach(circle: Vector3, zoom: float, centre: Vector2) -> Vector2:
	var worst: Vector2 = Vector2.ZERO
	for side: int in SIDES:
		var reach: float = _normals[side].dot(Vector2(circle.x, circle.y) - centre) + circle.z
		if reach - _room[side] / zoom > worst.length():
			worst = _normals[side] * (reach - _room[side] / zoom)
	return worst


func _furthest(circles: PackedVector3Array, side: int) -> float:
	var furthest: float = -INF
	for circle: Vector3 in circles:
		furthest = maxf(furthest, _normals[side].dot(Vector2(circle.x, circle.y)) + circle.z)
	return furthest
