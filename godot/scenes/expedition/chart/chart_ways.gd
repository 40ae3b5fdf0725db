class_name ChartWays
extends Control
## Draws what lies still under the chart's stars: its rings, and the ways from stop to stop.

const TICKS_APART: float = 22.0
## The share of a ring, at each end, over which it fades.
const RING_FADE: float = 0.3

@export var glow: Texture2D
@export var disc: Texture2D

@onready var _map: ChartMap = get_parent()


func _draw() -> void:
	for radius: float in _map.rings:
		_draw_ring(radius)
	for from: ChartStar in _map.stars.values():
		for to: ChartStar in _map.stars_of(_map.graph.onward(from.stop)):
			_draw_way(from, to)
		if from.has_boss():
			_draw_lair(from)
		elif from.standing == StopGraph.Standing.HERE:
			_draw_berth(from)


## The ends of the way between two stars.
static func ends(from: ChartStar, to: ChartStar) -> PackedVector2Array:
	var way: Vector2 = from.centre().direction_to(to.centre())
	return [from.centre() + way * from.reach(), to.centre() - way * to.reach()]


func _draw_ring(radius: float) -> void:
	var points: PackedVector2Array = []
	var shades: PackedColorArray = []
	var steps: int = ceili(size.y / TICKS_APART)
	for step: int in steps + 1:
		var share: float = float(step) / steps
		var out: Vector2 = Vector2.LEFT.rotated(asin((share - 0.5) * size.y / radius))
		var light: float = 0.16 * smoothstep(0.0, RING_FADE, minf(share, 1.0 - share))
		points.append(_map.pole + out * radius)
		shades.append(Color(HudStyle.colour(&"accent"), light))
		draw_line(points[-1], points[-1] + out * (7.0 if step % 4 == 0 else 3.0), shades[-1])
	draw_polyline_colors(points, shades, SmoothLine.width(0.6), true)


func _draw_way(from: ChartStar, to: ChartStar) -> void:
	var line: PackedVector2Array = ends(from, to)
	if from.stop.visited and to.stop.visited:
		_draw_beam(line, HudStyle.colour(&"credits"), 2.0)
	elif not _map.graph.is_open(from.stop):
		var faint: Color = Color(HudStyle.colour(&"muted"), 0.28)
		draw_dashed_line(line[0], line[1], faint, SmoothLine.width(0.6), 3.0, true, true)
	elif from.stop in _map.lit and to.stop in _map.lit:
		var is_next: bool = to.standing == StopGraph.Standing.NEXT
		_draw_beam(line, HudStyle.colour(&"accent"), 2.0 if is_next else 1.1)
	else:
		draw_line(
			line[0], line[1], Color(HudStyle.colour(&"text"), 0.5), SmoothLine.width(0.8), true
		)


func _draw_beam(line: PackedVector2Array, colour: Color, width: float) -> void:
	draw_line(line[0], line[1], Color(colour, 0.09), SmoothLine.width(width * 6.0), true)
	draw_line(line[0], line[1], Color(colour, 0.2), SmoothLine.width(width * 3.0), true)
	draw_line(line[0], line[1], colour.lerp(Color.WHITE, 0.25), SmoothLine.width(width), true)
	for end: Vector2 in line:
		_stamp(disc, end, width * 2.0 + 3.0, colour.lerp(Color.WHITE, 0.5))


## A toothed ring, which in space too means harm.
func _draw_lair(star: ChartStar) -> void:
	var radius: float = star.reach() - 4.0
	draw_circle(star.centre(), radius, Color(0.06, 0.01, 0.02, 0.75))
	draw_circle(star.centre(), radius, star.colour, false, SmoothLine.width(1.2), true)
	draw_circle(
		star.centre(), radius - 5.0, Color(star.colour, 0.35), false, SmoothLine.width(0.6), true
	)
	for tooth: int in 24:
		var out: Vector2 = Vector2.from_angle(TAU * tooth / 24.0)
		var length: float = 8.0 if tooth % 2 == 0 else 4.0
		var foot: Vector2 = star.centre() + out * radius
		draw_line(foot, foot + out * length, star.colour, SmoothLine.width(1.2), true)


func _draw_berth(star: ChartStar) -> void:
	var colour: Color = HudStyle.colour(&"accent")
	_stamp(glow, star.centre(), star.reach() * 6.0, Color(colour, 0.6))
	draw_circle(star.centre(), star.reach(), Color(0.02, 0.07, 0.13, 0.9))
	draw_circle(star.centre(), star.reach(), colour, false, SmoothLine.width(1.2), true)


func _stamp(texture: Texture2D, at: Vector2, width: float, colour: Color) -> void:
	var extent: Vector2 = Vector2(width, width)
	draw_texture_rect(texture, Rect2(at - extent / 2.0, extent), false, colour)
