class_name HitOutlines
extends Node2D
## Draws hit shapes in world coordinates, in lines of one pixel at any zoom.

const ARC_POINTS: int = 32

## By a shape's kind.
@export var colours: Dictionary[StringName, Color] = {}

var shapes: Array[HitShape] = []:
	set(value):
		shapes = value
		queue_redraw()


func _draw() -> void:
	for shape: HitShape in shapes:
		var colour: Color = colours.get(shape.kind, Color.WHITE)
		if shape.from == shape.to:
			_draw_arc_about(shape.from, shape.radius, shape.rotation, shape.arc, colour)
		else:
			_draw_capsule(shape, colour)


func area_in_sight() -> Rect2:
	return get_viewport().canvas_transform.affine_inverse() * get_viewport_rect()


func _draw_capsule(shape: HitShape, colour: Color) -> void:
	var along: Vector2 = shape.from.direction_to(shape.to)
	var side: Vector2 = along.orthogonal() * shape.radius
	draw_line(shape.from + side, shape.to + side, colour)
	draw_line(shape.from - side, shape.to - side, colour)
	_draw_arc_about(shape.from, shape.radius, along.angle() + PI, PI, colour)
	_draw_arc_about(shape.to, shape.radius, along.angle(), PI, colour)


func _draw_arc_about(at: Vector2, radius: float, middle: float, arc: float, colour: Color) -> void:
	draw_arc(at, radius, middle - arc / 2.0, middle + arc / 2.0, ARC_POINTS, colour)
