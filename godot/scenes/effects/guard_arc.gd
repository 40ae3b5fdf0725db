class_name GuardArc
extends MeshInstance2D
## A wall of energy centred on local +X, which unfolds from its middle when raised.

## How far guard.gdshader draws behind the wall, and in front of it.
const DEPTH: float = 23.0
const GLOW: float = 16.0

@export var friendly_color: Color = Color(0.2, 0.75, 1.0)
@export var hostile_color: Color = Color(1.0, 0.42, 0.12)
@export var unfold_seconds: float = 0.12

var _raised: bool = false
var _unfolded: float = 0.0


func _ready() -> void:
	hide()


func _process(delta: float) -> void:
	var goal: float = 1.0 if _raised else 0.0
	_unfolded = move_toward(_unfolded, goal, delta / unfold_seconds)
	_set_uniform(&"raised", ease(_unfolded, 0.5))
	visible = _unfolded > 0.0
	set_process(_unfolded != goal)


## [param arc_radians] is the whole angle that the wall covers.
func setup(radius: float, arc_radians: float, hostile: bool) -> void:
	mesh = ShaderSheet.arc(
		maxf(radius - DEPTH, 0.0), radius + GLOW, minf(arc_radians + 2.0 * GLOW / radius, TAU)
	)
	_set_uniform(&"radius", radius)
	_set_uniform(&"half_arc", arc_radians / 2.0)
	_set_uniform(&"color", hostile_color if hostile else friendly_color)


func set_raised(on: bool) -> void:
	if on != _raised:
		_raised = on
		set_process(true)


func _set_uniform(uniform: StringName, value: Variant) -> void:
	(material as ShaderMaterial).set_shader_parameter(uniform, value)
