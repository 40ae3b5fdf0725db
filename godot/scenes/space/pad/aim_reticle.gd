extends Sprite2D
## Stands in for the cursor while a stick aims. It keeps the cursor's size at any zoom.

## The share of the way to a new range that it covers in a tick.
@export_range(0.0, 1.0) var glide: float = 0.35

var _reach: float = 0.0

@onready var _flight: FlightInput = owner.get_parent()


func _ready() -> void:
	_flight.simulation.stepped.connect(_follow)
	_flight.simulation.system_entered.connect(hide.unbind(1))


func _follow() -> void:
	var ship: Ship = _flight.simulation.get_player()
	var was_visible: bool = visible
	var by_stick: bool = Options.device.aims_by_stick and not _flight.assist.aims_itself()
	visible = by_stick and _flight.is_flown() and ship.visible
	if not visible:
		return
	var aim: Vector2 = _flight.assist.get_aim()
	_reach = lerpf(_reach, aim.length(), glide if was_visible else 1.0)
	position = ship.position + aim.normalized() * _reach
	scale = Vector2.ONE / get_canvas_transform().get_scale()
	if not was_visible:
		reset_physics_interpolation()
