class_name TelegraphLook
extends Node2D
## The warning before a heavy attack: lanes about local +X, or a ring about the origin.
## Progress runs from 0, when the wind-up starts, to 1, when the attack lands.

## Room for the soft edges of the lane's rails.
const LANE_MARGIN: float = 6.0
## Beyond this many lanes each is fainter, or a ring of them would outshine the shots in flight.
const PLAIN_LANES: float = 4.0
const FAINTEST: float = 0.45

var _lane_size: Vector2 = Vector2.ZERO
var _lines: PackedVector3Array = []

@onready var _lanes: Node2D = $Lanes
## The other lanes are copies that share its material.
@onready var _lane: LightStrip = $Lanes/Lane
@onready var _ring: MeshInstance2D = $Ring
@onready var _ring_material: ShaderMaterial = _ring.material


func _ready() -> void:
	clear()


## Each of [param lines] is the x and y of a lane's start, and its angle.
func show_lines(
	lines: PackedVector3Array, length: float, half_width: float, progress: float
) -> void:
	_ring.hide()
	_lanes.show()
	if Vector2(length, half_width) != _lane_size or lines != _lines:
		_lane_size = Vector2(length, half_width)
		_lines = lines
		_lay_lanes()
	_lane.set_uniform(&"progress", progress)


func show_ring(radius: float, progress: float) -> void:
	_lanes.hide()
	_ring.show()
	_ring.scale = Vector2.ONE * radius
	_ring_material.set_shader_parameter(&"radius", radius)
	_ring_material.set_shader_parameter(&"progress", progress)


func clear() -> void:
	_lanes.hide()
	_ring.hide()


func _lay_lanes() -> void:
	while _lanes.get_child_count() < _lines.size():
		_lanes.add_child(_lane.duplicate())
		(_lanes.get_child(-1) as LightStrip).material = _lane.material
	for index: int in _lanes.get_child_count():
		var lane: LightStrip = _lanes.get_child(index)
		lane.visible = index < _lines.size()
		if lane.visible:
			lane.position = Vector2(_lines[index].x, _lines[index].y)
			lane.rotation = _lines[index].z
			lane.stretch(_lane_size.x, _lane_size.y * 2.0 + LANE_MARGIN)
	_lane.set_uniform(&"half_width", _lane_size.y)
	_lane.set_uniform(&"opacity", clampf(sqrt(PLAIN_LANES / _lines.size()), FAINTEST, 1.0))
