class_name BoardPicture
extends Control
## A small, still picture of a board.

var _balls: PackedVector3Array = []
var _span: Vector2 = Vector2.ONE


func show_board(board: CrystalRound) -> void:
	_balls = board.get_balls()
	var lowest: float = 0.0 if _balls.is_empty() else _balls[-1].y
	_span = Vector2(board.get_status().width, lowest + 0.5)
	queue_redraw()


func _draw() -> void:
	var unit: float = minf(size.x / _span.x, size.y / _span.y)
	var corner: Vector2 = (size - _span * unit) / 2.0
	var side: Vector2 = Vector2.ONE * unit * CrystalBall.FRAME / CrystalBall.DRAWN_DIAMETER
	for ball: Vector3 in _balls:
		var place: Rect2 = Rect2(corner + Vector2(ball.x, ball.y) * unit - side / 2.0, side)
		draw_texture_rect_region(CrystalBall.SHEET, place, CrystalBall.region_of(int(ball.z)))
