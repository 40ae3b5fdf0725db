class_name ShieldBubble
extends MeshInstance2D
## A ship's shield: a faint rim at rest, and a wave over its honeycomb for each hit.

## The length of the array in shield.gdshader.
const RIPPLE_COUNT: int = 3
## Smaller changes of the charge cannot be seen.
const CHARGE_STEP: float = 0.05
const SPENT_RIPPLE: Vector3 = Vector3(1.0, 0.0, 1.0)

@export var friendly_color: Color = Color(0.25, 0.7, 1.0)
@export var hostile_color: Color = Color(1.0, 0.45, 0.2)
@export var ripple_seconds: float = 0.45

## Oldest first. Each is a direction in the world and a progress from 0 to 1.
var _ripples: PackedVector3Array = []
var _charge: float = 1.0


func _init() -> void:
	_ripples.resize(RIPPLE_COUNT)
	_ripples.fill(SPENT_RIPPLE)


func _process(delta: float) -> void:
	for index: int in RIPPLE_COUNT:
		_ripples[index].z = minf(_ripples[index].z + delta / ripple_seconds, 1.0)
	_set_uniform(&"ripples", _ripples)
	var rippling: bool = _ripples[-1].z < 1.0
	visible = rippling or _charge > 0.0
	set_process(rippling)


func setup(radius: float, hostile: bool) -> void:
	scale = Vector2.ONE * radius
	_set_uniform(&"color", hostile_color if hostile else friendly_color)


func set_charge(share: float) -> void:
	if share == _charge or (share > 0.0 and _charge > 0.0 and absf(share - _charge) < CHARGE_STEP):
		return
	_charge = share
	_set_uniform(&"charge", share)
	set_process(true)


## [param world_direction] points from the ship's centre to the hit.
func ripple(world_direction: Vector2) -> void:
	var direction: Vector2 = world_direction.normalized()
	_ripples.remove_at(0)
	_ripples.append(Vector3(direction.x, direction.y, 0.0))
	set_process(true)


func _set_uniform(uniform: StringName, value: Variant) -> void:
	(material as ShaderMaterial).set_shader_parameter(uniform, value)
