class_name Arrival
extends Node2D
## Brings the ship into a system. After a jump it rides a tunnel of light, which then tears open
## round it. The player is in control throughout, and no enemy starts near.

## A frame that stalls while the system's pictures are baked must not swallow the ride.
const LONGEST_STEP: float = 0.05

@export var effects: Effects
@export var camera: ChaseCamera
@export var tunnel: Sprite2D
@export var ride_seconds: float = 0.8
@export var opening_seconds: float = 0.55
@export_range(0.0, 1.0) var ride_shake: float = 0.35
@export_range(0.0, 1.0) var exit_shake: float = 0.7

var _level: int = 0
var _jumped: bool = false
var _player: Ship
var _age: float = 0.0

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_on_system_entered)
	_set_riding(false)


func _process(delta: float) -> void:
	var was_open: bool = _age >= ride_seconds
	_age += minf(delta, LONGEST_STEP)
	if _age < ride_seconds:
		camera.shake(ride_shake)
	elif not was_open:
		effects.play(&"warp", _player.position, _player.transform.x)
		camera.shake(exit_shake)
	_paint()
	_set_riding(_age < ride_seconds + opening_seconds)


func welcome(player: Ship) -> void:
	_player = player
	_age = 0.0
	effects.clear()
	# A save may open in the middle of a fight, which nothing should hide.
	var at_gate: bool = player.position == _simulation.get_layout().start
	var arriving: bool = at_gate or _simulation.get_status().cleared
	# The screen of a dock would freeze the ride.
	_set_riding(arriving and _jumped and not _simulation.get_status().docked)
	if not arriving:
		return
	if _jumped:
		_paint()
		Audio.play(&"jump")
	else:
		effects.play(&"warp", player.position, player.transform.x)
		Audio.play(&"arrive")


func is_riding() -> bool:
	return visible


func _on_system_entered(level: int) -> void:
	_jumped = _level != 0 and level != _level
	_level = level


func _paint() -> void:
	# Wide enough for the camera's shake.
	var view: Rect2 = camera.view.grow(camera.widest_shake)
	tunnel.position = view.get_center()
	tunnel.scale = view.size / tunnel.texture.get_size()
	var light: ShaderMaterial = tunnel.material
	light.set_shader_parameter(&"centre", _player.position)
	light.set_shader_parameter(&"reach", view.size.length() / 2.0)
	light.set_shader_parameter(&"age", _age)
	light.set_shader_parameter(&"opening", maxf(_age - ride_seconds, 0.0) / opening_seconds)


func _set_riding(on: bool) -> void:
	visible = on
	set_process(on)
