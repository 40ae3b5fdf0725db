extends DressingPart
## What an enemy is about to strike, and which ally it is mending.

@export var telegraph: TelegraphLook
@export var tether: TetherLook

var _shape: StringName = &""


func pace() -> Pace:
	return Pace.SIGNALS


func refresh() -> void:
	var shape: StringName = ship.get_telegraph()
	if not shape.is_empty():
		_warn(shape)
	elif not _shape.is_empty():
		telegraph.clear()
	_shape = shape

	if ship.is_tethered():
		tether.link(ship.get_tether())
	elif tether.visible:
		tether.hide()


func _warn(shape: StringName) -> void:
	var size: Vector2 = ship.get_telegraph_size()
	telegraph.global_rotation = ship.get_aim().angle()
	if shape == &"line":
		telegraph.show_lines(ship.get_telegraph_lines(), size.x, size.y, ship.get_wind_up())
	else:
		telegraph.show_ring(size.x, ship.get_wind_up())
	if shape != _shape:
		telegraph.reset_physics_interpolation()
