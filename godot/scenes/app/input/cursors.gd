class_name Cursors
extends RefCounted
## The mouse cursor: an arrow in menus, and a sight in flight.


static func use_arrow() -> void:
	_use("res://assets/ui/cursor_arrow.png", Vector2(2, 2))


static func use_sight() -> void:
	_use("res://assets/ui/cursor_aim.png", Vector2(20, 20))


## The display server would otherwise hold the picture past the renderer's end.
static func release() -> void:
	Input.set_custom_mouse_cursor(null)


static func _use(path: String, hotspot: Vector2) -> void:
	var texture: Texture2D = load(path)
	var growth: float = 1.0 if Density.is_given_by_system() else Options.window.density
	var picture: Resource = (texture as Resource) if growth == 1.0 else _enlarged(texture, growth)
	Input.set_custom_mouse_cursor(picture, Input.CURSOR_ARROW, hotspot * growth)
	# The engine would keep the hand of a screen that has closed until the mouse next moves.
	DisplayServer.cursor_set_shape(DisplayServer.CURSOR_ARROW)


static func _enlarged(texture: Texture2D, growth: float) -> Image:
	var image: Image = texture.get_image().duplicate()
	var size: Vector2i = Vector2i(image.get_size() * growth)
	image.clear_mipmaps()
	image.resize(size.x, size.y, Image.INTERPOLATE_CUBIC)
	return image
