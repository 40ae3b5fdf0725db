class_name RankPips
extends Control
## A talent's ranks as rows of diamonds, or as a number where they are too many for that. The rank
## that masters it is a gold star.

const PIPS_A_ROW: int = 4
const STAR_POINTS: int = 5

@export var pip_size: float = 10.0
@export var most_rows: int = 1

var _rank: int = 0
var _most: int = 0
var _has_mastery: bool = false


func _draw() -> void:
	if not fits(_most):
		_draw_number()
		return
	var columns: int = ceili(_most / ceilf(float(_most) / PIPS_A_ROW))
	# On a small tile they close ranks, or they would touch the next tile's.
	var step: float = minf(pip_size + 1.0, maxf(size.x / (columns + 0.5), pip_size * 0.8))
	for pip: int in _most:
		var row: float = floorf(float(pip) / columns)
		var place: Vector2 = Vector2(pip % columns - (columns - 1) / 2.0, row)
		_draw_pip(size / 2.0 + place * step, pip)


## A talent of one rank shows none.
func show_ranks(talent: TalentView, rank: int) -> void:
	_rank = rank
	_most = talent.max_rank
	_has_mastery = talent.mastery > 0
	visible = _most > 1 and rank > 0
	queue_redraw()


## Whether so many ranks are shown as diamonds.
func fits(most: int) -> bool:
	return most <= PIPS_A_ROW * most_rows


func _is_mastered() -> bool:
	return _has_mastery and _rank >= _most


func _draw_number() -> void:
	var font: Font = get_theme_font(&"font", &"HudLabel")
	var foot: Vector2 = Vector2(0.0, size.y)
	var text: String = "★%d" % _rank if _is_mastered() else "%d/%d" % [_rank, _most]
	var colour: Color = HudStyle.colour(&"credits" if _is_mastered() else &"text")
	draw_string_outline(font, foot, text, HORIZONTAL_ALIGNMENT_RIGHT, size.x, 16, 6, Color.BLACK)
	draw_string(font, foot, text, HORIZONTAL_ALIGNMENT_RIGHT, size.x, 16, colour)


func _draw_pip(centre: Vector2, pip: int) -> void:
	var is_star: bool = _has_mastery and pip == _most - 1
	var reach: float = pip_size * (0.62 if is_star else 0.5)
	var colour: StringName = &"text" if pip < _rank else &"muted"
	if is_star or _is_mastered():
		colour = &"credits"
	_draw_shape(centre, reach + 1.5, is_star, Color.BLACK)
	_draw_shape(centre, reach - 0.5, is_star, HudStyle.colour(colour))
	if pip >= _rank:
		_draw_shape(centre, reach - (3.0 if is_star else 2.0), is_star, Color.BLACK)


func _draw_shape(centre: Vector2, reach: float, is_star: bool, colour: Color) -> void:
	var count: int = STAR_POINTS * 2 if is_star else 4
	var corners: PackedVector2Array = []
	for corner: int in count:
		var length: float = reach / 2.0 if is_star and corner % 2 == 1 else reach
		corners.append(centre + Vector2.UP.rotated(TAU * corner / count) * length)
	draw_colored_polygon(corners, colour)
