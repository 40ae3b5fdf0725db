class_name ShieldBubble
extends MeshInstance2D
## A ship's shield: a faint rim at rest, and a wave over its honeycomb for each hit. The shader
## moves the waves.

## The length of the array in shield.gdshader.
const RIPPLE_COUNT: int = 3
## Smaller changes of the charge cannot be seen.
const CHARGE_STEP: float = 0.05
const SPENT_RIPPLE: Vector3 = Vector3(1.0, 0.0, -9.0)

@export var friendly_color: Color = Color(0.25, 0.7, 1.0)
@export var hostile_color: Color = Color(1.0, 0.45, 0.2)
@export var ripple_seconds: float = 0.45

## Each is a direction in the world, and when its wave set out.
var _ripples: PackedVector3Array = []
var _newest: int = 0
var _charge: float = 1.0

@onready var _calming: Timer = $Calming


func _init() -> void:
	_ripples.resize(RIPPLE_COUNT)
	_ripples.fill(SPENT_RIPPLE)


func setup(radius: float, hostile: bool) -> void:
	scale = Vector2.ONE * radius
	_set_uniform(&"color", hostile_color if hostile else friendly_color)
	_set_uniform(&"ripple_seconds", ripple_seconds)


## With no charge, it hides once its last wave is over.
func show_charge(share: float) -> void:
	if absf(share - _charge) >= CHARGE_STEP or (share > 0.0) != (_charge > 0.0):
		_charge = share
		_set_uniform(&"charge", share)
	visible = share > 0.0 or not _calming.is_stopped()


## [param world_direction] points from the ship's centre to the hit. Hits that come too fast for
## each wave to run its course share one. [param now] is the time of the [WorldClock].
func ripple(world_direction: Vector2, now: float) -> void:
	if absf(now - _ripples[_newest].z) >= ripple_seconds / RIPPLE_COUNT:
		var direction: Vector2 = world_direction.normalized()
		_newest = (_newest + 1) % RIPPLE_COUNT
		_ripples[_newest] = Vector3(direction.x, direction.y, now)
		_set_uniform(&"ripples", _ripples)
		_calming.start(ripple_seconds)
		show()


func _on_calm() -> void:
	show_charge(_charge)


func _set_uniform(uniform: StringName, value: Variant) -> void:
	(material as ShaderMaterial).set_shader_parameter(uniform, value)
