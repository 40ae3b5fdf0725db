class_name Radiance
extends MeshInstance2D
## Shafts of light behind a ship. Its properties are made to be tweened.

var radius: float = 1.0:
	set(value):
		radius = value
		scale = Vector2.ONE * radius
var strength: float = 0.0:
	set(value):
		strength = value
		visible = strength > 0.0
		_put(&"strength", strength)
var colour: Color:
	set(value):
		colour = value
		_put(&"color", colour)
## The radius of a sun in its middle, as a share of [member radius].
var core: float = 0.0:
	set(value):
		core = value
		_put(&"core", core)


func _init() -> void:
	mesh = ShaderSheet.arc(0.0, 1.0)


func _put(uniform: StringName, value: Variant) -> void:
	(material as ShaderMaterial).set_shader_parameter(uniform, value)
