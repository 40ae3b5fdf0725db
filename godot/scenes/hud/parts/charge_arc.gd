class_name ChargeArc
extends Node2D
## The charge of a gun that is held to fire, in an arc over the ship. It turns white when full.

@export var radius: float = 64.0
@export var width: float = 4.0
@export var degrees: float = 70.0
@export var track_colour: Color = Color(0.5, 0.6, 0.75, 0.3)

## From 0 to 1.
var charge: float = 0.0:
	set(value):
		if value != charge:
			charge = value
			queue_redraw()


func _draw() -> void:
	if charge <= 0.0:
		return
	var span: float = deg_to_rad(degrees)
	var start: float = -PI / 2.0 - span / 2.0
	var colour: Color = HudStyle.colour(&"accent") if charge < 1.0 else Color.WHITE
	draw_arc(
		Vector2.ZERO, radius, start, start + span, 16, track_colour, SmoothLine.width(width), true
	)
	draw_arc(
		Vector2.ZERO,
		radius,
		start,
		start + span * charge,
		16,
		colour,
		SmoothLine.width(width),
		true
	)
