extends Node2D
## Three chevrons that close in on the target of auto-aim. They keep their size at any zoom.

const CHEVRONS: int = 3
## A hull is drawn to so many of its radii.
const HULL_REACH: float = 1.35
## In pixels: the way out from a chevron's tip to either of its ends, and the width of its line.
const WING: Vector2 = Vector2(8.0, 7.0)
const LINE: float = 2.5

@export var colour: Color = Color(0.8, 0.96, 1.0)
@export var outline: Color = Color(0.01, 0.02, 0.06, 0.85)
## On a new target they start this many pixels out.
@export var opening: float = 26.0
## The share of that gap which is left after each tick.
@export_range(0.0, 1.0) var closing: float = 0.75

var _target: int = -1
var _radius: float = 0.0
var _gap: float = 0.0

@onready var _flight: FlightInput = owner.get_parent()


func _ready() -> void:
	_flight.simulation.stepped.connect(_follow)
	_flight.simulation.system_entered.connect(hide.unbind(1))


func _draw() -> void:
	for index: int in CHEVRONS:
		draw_set_transform(Vector2.ZERO, PI / 2.0 + TAU * index / CHEVRONS)
		var tip: Vector2 = Vector2(_radius, 0.0)
		var points: PackedVector2Array = [tip + WING, tip, tip + WING.reflect(Vector2.RIGHT)]
		draw_polyline(points, outline, SmoothLine.width(LINE * 2.0), true)
		draw_polyline(points, colour, SmoothLine.width(LINE), true)


func _follow() -> void:
	var target: int = _flight.assist.get_target_id(_flight.simulation)
	var is_new: bool = target != _target or not visible
	_target = target
	visible = target >= 0 and _flight.is_flown()
	if not visible:
		return
	var circle: Vector3 = _flight.assist.get_target_circle(_flight.simulation)
	position = Vector2(circle.x, circle.y)
	scale = Vector2.ONE / get_canvas_transform().get_scale()
	_gap = opening if is_new else _gap * closing
	var radius: float = roundf(circle.z * HULL_REACH / scale.x + _gap)
	if radius != _radius:
		_radius = radius
		queue_redraw()
	if is_new:
		reset_physics_interpolation()
