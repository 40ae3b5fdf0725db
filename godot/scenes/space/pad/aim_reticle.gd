extends Sprite2D
## Stands in for the cursor while a stick aims. It keeps the cursor's size at any zoom.

@onready var _flight: FlightInput = owner.get_parent()


func _ready() -> void:
	_flight.simulation.stepped.connect(_follow)
	_flight.simulation.system_entered.connect(hide.unbind(1))


func _follow() -> void:
	var ship: Ship = _flight.simulation.get_player()
	var was_visible: bool = visible
	var is_flown: bool = ship != null and ship.visible and not _flight.simulation.autopilot
	visible = is_flown and Options.device.aims_by_stick
	if not visible:
		return
	position = ship.position + _flight.aim
	scale = Vector2.ONE / get_canvas_transform().get_scale()
	if not was_visible:
		reset_physics_interpolation()
