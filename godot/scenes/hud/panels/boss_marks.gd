class_name BossMarks
extends Control
## Lies over a boss's hull bar: a notch where each phase begins, and bars while it cannot be hurt.

const NOTCH: Color = Color(1.0, 0.93, 0.82)
const DARK: Color = Color(0.05, 0.02, 0.02, 0.9)
const VEIL: Color = Color(0.2, 0.17, 0.12, 0.35)
const HATCH_GAP: int = 10

var _marks: PackedFloat32Array = []
var _shielded: bool = false


func _draw() -> void:
	if _shielded:
		var gold: Color = HudStyle.colour(&"credits")
		draw_rect(Rect2(Vector2.ZERO, size), VEIL)
		for x: int in range(0, int(size.x - size.y / 2.0), HATCH_GAP):
			draw_line(Vector2(x, size.y), Vector2(x + size.y / 2.0, 0.0), Color(gold, 0.45), 2.0)
		draw_rect(Rect2(Vector2.ZERO, size), gold, false, 2.0)
	for mark: float in _marks:
		var x: float = roundf(size.x * mark)
		draw_rect(Rect2(x - 2.0, 0.0, 4.0, size.y + 3.0), DARK)
		draw_rect(Rect2(x - 1.0, 0.0, 2.0, size.y + 2.0), NOTCH)


func show_boss(boss: BossView) -> void:
	if boss.marks != _marks or boss.shielded != _shielded:
		_marks = boss.marks
		_shielded = boss.shielded
		queue_redraw()
