class_name EdgeTrack
extends RefCounted
## The line that edge markers ride on: inside the screen's edge, and round the HUD's panels.

var _screen: Rect2
var _panels: Array[Rect2]


func _init(screen: Rect2, panels: Array[Rect2]) -> void:
	_screen = screen
	_panels = panels


## Whether the player can see this point of the screen.
func shows(point: Vector2) -> bool:
	if not _screen.has_point(point):
		return false
	for panel: Rect2 in _panels:
		if panel.has_point(point):
			return false
	return true


## How far a marker can get from `origin` along `direction`, keeping `clearance` from everything.
func reach(origin: Vector2, direction: Vector2, clearance: float) -> float:
	var distance: float = maxf(_crossing(_screen.grow(-clearance), origin, direction).y, 0.0)
	for panel: Rect2 in _panels:
		var crossing: Vector2 = _crossing(panel.grow(clearance), origin, direction)
		if crossing.x > 0.0 and crossing.x <= crossing.y:
			distance = minf(distance, crossing.x)
	return distance


## The distances at which a line enters (x) and leaves (y) a box. It misses if x is the greater.
static func _crossing(box: Rect2, origin: Vector2, direction: Vector2) -> Vector2:
	var to_start: Vector2 = (box.position - origin) / direction
	var to_end: Vector2 = (box.end - origin) / direction
	var enters: Vector2 = to_start.min(to_end)
	var leaves: Vector2 = to_start.max(to_end)
	return Vector2(maxf(enters.x, enters.y), minf(leaves.x, leaves.y))
