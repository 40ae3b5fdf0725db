extends Control
## Large balls that circle a larger one, on the crystal game's menu.

## The radii of the ring, and its tilt, on a stage that is this many pixels high.
@export var stage_height: float = 600.0
@export var ring: Vector2 = Vector2(205.0, 96.0)
@export var tilt: float = -0.42
@export var turns_a_minute: float = 1.2
## The diameter of a ball at the back of the ring, and at the front.
@export var diameters: Vector2 = Vector2(70.0, 126.0)

var _turn: float = 0.0

@onready var _stage: Node2D = $Stage
@onready var _sun: CrystalBall = $Stage/Sun
@onready var _moons: Array[Node] = _stage.find_children("Moon*", "", false)


func _process(delta: float) -> void:
	_turn += delta * turns_a_minute * TAU / 60.0
	_stage.position = size / 2.0
	_stage.scale = Vector2.ONE * minf(size.y, size.x * 1.1) / stage_height
	_sun.position.y = sin(_turn * 7.0) * 6.0
	var depths: Dictionary[Node, float] = {_sun: 0.0}
	for index: int in _moons.size():
		var moon: CrystalBall = _moons[index]
		var place: Vector2 = Vector2.from_angle(_turn + TAU * index / _moons.size())
		moon.position = (place * ring).rotated(tilt)
		moon.diameter = remap(place.y, -1.0, 1.0, diameters.x, diameters.y)
		moon.self_modulate = Color.WHITE.darkened(0.22 * maxf(-place.y, 0.0))
		depths[moon] = place.y
	var order: Array[Node] = depths.keys()
	order.sort_custom(func(one: Node, other: Node) -> bool: return depths[one] < depths[other])
	for ball: Node in order:
		_stage.move_child(ball, -1)
