class_name TextureBaker
extends SubViewport
## Runs a costly shader once and keeps the picture.

@export var canvas: ColorRect


## Sets one of the shader's uniforms.
func put(uniform: StringName, value: Variant) -> void:
	(canvas.material as ShaderMaterial).set_shader_parameter(uniform, value)


## Sets each of these uniforms from the property of the same name.
func copy(source: Resource, uniforms: Array[StringName]) -> void:
	for uniform: StringName in uniforms:
		put(uniform, source.get(uniform))


## The texture is painted before the next frame is drawn.
func bake() -> Texture2D:
	canvas.size = size
	render_target_update_mode = SubViewport.UPDATE_ONCE
	return get_texture()
