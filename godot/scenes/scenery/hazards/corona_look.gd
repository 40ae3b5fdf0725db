class_name CoronaLook
extends HazardLook
## The band round a star that feeds energy, and the stream from the star to the ship that it feeds.

## Low paints only this much of the band, in pixels from its rim.
const LOW_DEPTH: float = 40.0
## A sheet with no length would be a disc.
const SHORTEST_STREAM: float = 1.0

@export var band: ShaderSheet
@export var stream: ShaderSheet

var _fed: Node2D
var _feeding: float = 0.0


func _physics_process(delta: float) -> void:
	var is_feeding: bool = is_instance_valid(_fed)
	if is_feeding:
		var to_ship: Vector2 = to_local(_fed.global_position)
		stream.length = maxf(to_ship.length() - core, SHORTEST_STREAM)
		stream.transform = Transform2D(
			to_ship.angle(), to_ship.move_toward(Vector2.ZERO, stream.length)
		)
		if _feeding == 0.0:
			stream.reset_physics_interpolation()
	_feeding = move_toward(_feeding, float(is_feeding), delta / fade_seconds)
	stream.visible = _feeding > 0.0
	for sheet: ShaderSheet in [band, stream]:
		sheet.put(&"feeding", _feeding)
	set_physics_process(stream.visible)


func setup(radius: float, length: float) -> void:
	band.inner_margin = LOW_DEPTH if Graphics.is_low() else radius - core
	band.put(&"core", core)
	super(radius, length)


func hold(ship: Node2D) -> void:
	_fed = ship
	if ship != null:
		set_physics_process(true)
