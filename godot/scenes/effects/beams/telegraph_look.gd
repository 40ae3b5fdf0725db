class_name TelegraphLook
extends Node2D
## The warning before a heavy attack: a lane along local +X, or a ring about the origin.
## Progress runs from 0, when the wind-up starts, to 1, when the attack lands.

## Room for the soft edges of the lane's rails.
const LANE_MARGIN: float = 6.0

var _lane_size: Vector2 = Vector2.ZERO

@onready var _lane: LightStrip = $Lane
@onready var _ring: MeshInstance2D = $Ring
@onready var _ring_material: ShaderMaterial = _ring.material


func _ready() -> void:
	clear()


func show_line(length: float, half_width: float, progress: float) -> void:
	_ring.hide()
	_lane.show()
	if Vector2(length, half_width) != _lane_size:
		_lane_size = Vector2(length, half_width)
		_lane.stretch(length, half_width * 2.0 + LANE_MARGIN)
		_lane.set_uniform(&"half_width", half_width)
	_lane.set_uniform(&"progress", progress)


func show_ring(radius: float, progress: float) -> void:
	_lane.hide()
	_ring.show()
	_ring.scale = Vector2.ONE * radius
	_ring_material.set_shader_parameter(&"radius", radius)
	_ring_material.set_shader_parameter(&"progress", progress)


func clear() -> void:
	_lane.hide()
	_ring.hide()
