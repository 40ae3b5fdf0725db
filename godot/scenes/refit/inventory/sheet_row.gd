class_name SheetRow
extends StatRow
## A line of the stat sheet, which can be pointed at to have it explained.

## Behind it while it is explained.
@export var highlight: Color
## Under it, to lead the eye from the label to the number.
@export var rule: Color

var id: StringName
var is_lit: bool = false:
	set(value):
		is_lit = value
		queue_redraw()


func _draw() -> void:
	var area: Rect2 = Rect2(Vector2.ZERO, size).grow_individual(4.0, 0.0, 4.0, 0.0)
	draw_line(Vector2(0.0, size.y - 0.5), size - Vector2(0.0, 0.5), rule, 1.0)
	if is_lit:
		draw_rect(area, highlight)
		draw_rect(Rect2(area.position, Vector2(2.0, size.y)), HudStyle.colour(&"text"))


func show_line(line: StatLine) -> void:
	super(line)
	id = line.id
