class_name NativeTrader
extends Node2D
## The Natives' ship. It lies beside their station, and circles it once the system is clear.

@export var orbit_radius: float = 150.0
## In pixels a second.
@export var speed: float = 32.0
@export var seconds_to_speed: float = 2.0
@export var hull: HullLook

var _station: Vector2 = Vector2.ZERO
var _bearing: float = 0.0
var _throttle: float = 0.0
var _out: bool = false


func _physics_process(delta: float) -> void:
	_throttle = move_toward(_throttle, float(_out), delta / seconds_to_speed)
	_bearing += _throttle * speed / orbit_radius * delta
	hull.set_thrust(Vector2.RIGHT * _throttle * 0.5)
	_place()
	set_physics_process(_out or _throttle > 0.0)


## Starts on the side of the station that faces away from [param planet].
func moor(station: Vector2, planet: Vector2) -> void:
	_station = station
	_bearing = planet.angle_to_point(station)
	hull.set_light_from(-station.normalized())
	_place()


func set_out(on: bool) -> void:
	_out = on
	set_physics_process(true)


func _place() -> void:
	position = _station + Vector2.from_angle(_bearing) * orbit_radius
	rotation = _bearing + PI / 2.0
