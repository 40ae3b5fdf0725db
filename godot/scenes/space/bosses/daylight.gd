class_name Daylight
extends Node2D
## The light on the sky, the star and the planets. It sinks for a boss's great moments. The
## [member thief] keeps it low, and at its death sets a sun free.

## The kind of boss that holds a sun.
@export var thief: StringName = &"eclipse"
@export var scenery: Scenery
@export var sun: Radiance
## The sun's light on the whole system, which reaches a ship that flies off.
@export var shafts: Radiance
@export var watch: BossWatch
@export var dusk: Color = Color(0.42, 0.4, 0.46)
@export var night: Color = Color(0.36, 0.3, 0.4)
@export var morning: Color = Color(1.9, 1.65, 1.3)
## The share of the way to its new colour that the light goes in a second.
@export var response: float = 3.0
@export_group("Dawn")
@export var dawn_seconds: float = 4.5
@export var dawn_colour: Color = Color(1.0, 0.76, 0.36)
@export var sun_radius: float = 70.0
@export var sun_reach: float = 620.0
@export var shafts_reach: float = 9000.0
@export_range(0.0, 1.0) var shafts_strength: float = 0.26

var light: Color = Color.WHITE

var _thief: Ship
var _dim_for: float = 0.0
var _dawn: Tween
## How far the dawn has come, from 0 to 1, or less than 0 before it.
var _risen: float = -1.0


func _ready() -> void:
	(owner as Space).simulation.system_entered.connect(_on_system_entered)


func _physics_process(delta: float) -> void:
	_dim_for -= delta
	var wanted: Color = dusk if _dim_for > 0.0 else Color.WHITE
	if _risen >= 0.0:
		wanted = night.lerp(morning, _risen)
	elif is_instance_valid(_thief) and _thief.is_awake():
		wanted = night
	if not light.is_equal_approx(wanted):
		light = light.lerp(wanted, minf(response * delta, 1.0))
		scenery.set_light(light)


func welcome(ship: Ship) -> void:
	if ship.kind == thief:
		_thief = ship
		ship.destroyed.connect(_set_sun_free.bind(ship))


func dim(seconds: float) -> void:
	_dim_for = maxf(_dim_for, seconds)


func _on_system_entered(_level: int) -> void:
	if _dawn != null:
		_dawn.kill()
	_dim_for = 0.0
	_risen = -1.0
	sun.strength = 0.0
	shafts.strength = 0.0
	light = Color.WHITE
	scenery.set_light(light)


func _set_sun_free(wreck: Ship) -> void:
	position = wreck.position
	reset_physics_interpolation()
	sun.colour = dawn_colour
	shafts.colour = dawn_colour
	watch.hold(wreck.position, wreck.get_reach(), BossDrama.DEATH_BLOW_SECONDS + dawn_seconds * 2.0)
	_risen = 0.0
	_dawn = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	_dawn.tween_interval(BossDrama.DEATH_BLOW_SECONDS)
	_dawn.tween_method(_rise, 0.0, 1.0, dawn_seconds).set_trans(Tween.TRANS_SINE)


func _rise(share: float) -> void:
	_risen = share
	sun.radius = lerpf(sun_radius * 4.0, sun_reach, share)
	sun.core = sun_radius * lerpf(0.35, 1.0, share) / sun.radius
	sun.strength = 1.0
	shafts.radius = lerpf(sun_reach, shafts_reach, share * share)
	shafts.strength = shafts_strength * minf(share * 4.0, 1.0)
