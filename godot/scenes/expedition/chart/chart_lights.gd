extends Control
## Draws what moves on the chart: sparks along the ways on, and the sight round the focused star.

const SPARKS: int = 2
const PASSES_A_SECOND: float = 0.7
const SIGHT_RADIANS_A_SECOND: float = 0.6

@export var glow: Texture2D

var _seconds: float = 0.0

@onready var _map: ChartMap = get_parent()


func _process(delta: float) -> void:
	_seconds += delta
	Options.pacer.keep_smooth_while_watched()
	queue_redraw()


func _draw() -> void:
	for star: ChartStar in _map.stars.values():
		if star.stop.route >= 0 and _map.stars.has(_map.graph.here):
			_draw_sparks(ChartWays.ends(_map.stars[_map.graph.here], star))
		if star.has_focus():
			_draw_sight(star)


func _draw_sparks(line: PackedVector2Array) -> void:
	for spark: int in SPARKS:
		var share: float = fposmod(_seconds * PASSES_A_SECOND + float(spark) / SPARKS, 1.0)
		var box: Rect2 = Rect2(line[0].lerp(line[1], share), Vector2.ZERO)
		var light: float = sqrt(sin(share * PI))
		draw_texture_rect(glow, box.grow(16.0), false, Color(HudStyle.colour(&"accent"), light))
		draw_texture_rect(glow, box.grow(7.0), false, Color(Color.WHITE, light))


func _draw_sight(star: ChartStar) -> void:
	var radius: float = star.reach() + (10.0 if star.has_boss() else 5.0)
	for quarter: int in 4:
		var from: float = _seconds * SIGHT_RADIANS_A_SECOND + quarter * TAU / 4.0
		draw_arc(
			star.centre(),
			radius,
			from,
			from + TAU / 6.0,
			12,
			Color.WHITE,
			SmoothLine.width(2.0),
			true
		)
