class_name RankPips
extends Control
## A talent's ranks as rows of diamonds, or as a number where they are too many for that.

const PIPS_A_ROW: int = 4

@export var pip_size: float = 10.0
@export var most_rows: int = 1

var _rank: int = 0
var _most: int = 0


func _draw() -> void:
	if not fits(_most):
		_draw_number()
		return
	var reach: float = pip_size / 2.0
	var columns: int = ceili(_most / ceilf(float(_most) / PIPS_A_ROW))
	for pip: int in _most:
		var place: Vector2 = Vector2(
			pip % columns - (columns - 1) / 2.0, floorf(float(pip) / columns)
		)
		var centre: Vector2 = size / 2.0 + place * (pip_size + 1.0)
		_draw_diamond(centre, reach + 1.5, Color.BLACK)
		_draw_diamond(centre, reach - 0.5, HudStyle.colour(&"text" if pip < _rank else &"muted"))
		if pip >= _rank:
			_draw_diamond(centre, reach - 2.0, Color.BLACK)


## A talent of one rank shows none.
func show_ranks(rank: int, most: int) -> void:
	_rank = rank
	_most = most
	visible = most > 1 and rank > 0
	queue_redraw()


## Whether so many ranks are shown as diamonds.
func fits(most: int) -> bool:
	return most <= PIPS_A_ROW * most_rows


func _draw_number() -> void:
	var font: Font = get_theme_font(&"font", &"HudLabel")
	var foot: Vector2 = Vector2(0.0, size.y)
	var text: String = "%d/%d" % [_rank, _most]
	draw_string_outline(font, foot, text, HORIZONTAL_ALIGNMENT_RIGHT, size.x, 16, 6, Color.BLACK)
	draw_string(font, foot, text, HORIZONTAL_ALIGNMENT_RIGHT, size.x, 16)


func _draw_diamond(centre: Vector2, reach: float, colour: Color) -> void:
	var corners: PackedVector2Array = []
	for way: Vector2 in [Vector2.UP, Vector2.RIGHT, Vector2.DOWN, Vector2.LEFT]:
		corners.append(centre + way * reach)
	draw_colored_polygon(corners, colour)
