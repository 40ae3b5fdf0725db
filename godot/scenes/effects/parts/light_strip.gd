class_name LightStrip
extends MeshInstance2D
## A quad along +X for a shader that includes strip.gdshaderinc and so draws in pixels.


func stretch(length: float, width: float) -> void:
	scale = Vector2(maxf(length, 1.0), width)
	set_uniform(&"strip_size", scale)


func set_uniform(uniform: StringName, value: Variant) -> void:
	(material as ShaderMaterial).set_shader_parameter(uniform, value)
