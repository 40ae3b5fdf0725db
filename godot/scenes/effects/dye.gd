@tool
class_name Dye
## Gives a look another hue. What is white or grey stays so, and so its shading holds.


static func colour(old: Color, dye: Color) -> Color:
	return Color.from_hsv(dye.h, old.s * dye.s, old.v, old.a)


## A headless game keeps no pictures, and gets the same one back.
static func picture(texture: Texture2D, dye: Color) -> Texture2D:
	var image: Image = texture.get_image()
	if image == null:
		return texture
	image = image.duplicate()
	image.clear_mipmaps()
	for y: int in image.get_height():
		for x: int in image.get_width():
			image.set_pixel(x, y, colour(image.get_pixel(x, y), dye))
	image.generate_mipmaps()
	return ImageTexture.create_from_image(image)


## Dyes a shot or a beam.
static func look(root: CanvasItem, dye: Color) -> void:
	for part: CanvasItem in [root] + root.find_children("*", "CanvasItem", true, false):
		part.modulate = colour(part.modulate, dye)
		if part.material is ShaderMaterial:
			part.material = _material(part.material as ShaderMaterial, dye)
	var layer: MultiMeshInstance2D = root as MultiMeshInstance2D
	if layer != null and layer.texture != null:
		layer.texture = picture(layer.texture, dye)


static func _material(old: ShaderMaterial, dye: Color) -> ShaderMaterial:
	var dyed: ShaderMaterial = old.duplicate()
	for uniform: Dictionary in old.shader.get_shader_uniform_list():
		var value: Variant = old.get_shader_parameter(uniform.name)
		if value is Color:
			dyed.set_shader_parameter(uniform.name, colour(value, dye))
	return dyed
