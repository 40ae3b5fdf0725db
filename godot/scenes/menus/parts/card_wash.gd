class_name CardWash
## The colour that a card of a choice wears: a wash from its top, and a rim.

## The cut corners of the Theme's card.
const CHAMFER: float = 10.0


## To be called while [param card] draws.
static func paint(card: Control, left: Color, right: Color, height: float, is_lit: bool) -> void:
	var size: Vector2 = card.size
	var rim: PackedVector2Array = [
		Vector2(0, CHAMFER), Vector2(CHAMFER, 0), Vector2(size.x, 0), Vector2(size.x, height)
	]
	var wash: float = (0.55 if is_lit else 0.32) * (1.25 - left.get_luminance())
	card.draw_polygon(
		rim + PackedVector2Array([Vector2(0, height)]),
		[Color(left, wash), Color(left, wash), Color(right, wash), Color(right, 0), Color(left, 0)]
	)
	rim[-1] = size - Vector2(0, CHAMFER)
	rim.append_array([size - Vector2(CHAMFER, 0), Vector2(0, size.y), rim[0]])
	var foot: float = 1.0 if is_lit else 0.2
	var low_left: Color = Color(left, foot)
	var low_right: Color = Color(right, foot)
	var shades: PackedColorArray = [left, left, right, low_right, low_right, low_left, left]
	card.draw_polyline_colors(rim, shades, SmoothLine.width(1.0), true)
