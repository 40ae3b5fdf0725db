class_name PackLook
## Dresses the game's fallback looks in a pack's pictures and colours. A pack brings no scene.

## Pictures are drawn at twice the size at which they are shown.
const SCALE: float = 0.5
## How much of a ship's picture its body fills.
const BODY_SHARE: float = 0.75
const SHOT_LENGTH: float = 30.0
const FLAT: Color = Color(0.5, 0.5, 1.0)


## [param look] is a fallback ship, gun or shot, and [param picture] is a pack's.
static func paint(look: Node2D, picture: String) -> void:
	if look is Ship:
		_paint_hull(look.get_node(^"Hull") as HullLook, picture)
	elif look is Sprite2D:
		_paint_metal(look as Sprite2D, picture)
	else:
		_paint_shots(look as MultiMeshInstance2D, Session.packs.picture(picture))


## Gives [param ship] the hull of [param donor], which is freed. The ship keeps its weapons.
static func refit(ship: Node2D, donor: Node2D) -> Node2D:
	ship.get_node(^"Hull").free()
	ship.add_child(HullLook.take_from(donor))
	return ship


static func feel(look: StringName, brought: PackWeapon) -> WeaponFeel:
	var has_model: bool = not brought.like_look.is_empty()
	var made: WeaponFeel = WeaponFeel.borrowed(
		brought.like if has_model else look, brought.like_look if has_model else look
	)
	made.muzzle = made.muzzle if brought.flash.is_empty() else brought.flash
	made.sound = made.sound if brought.sound.is_empty() else brought.sound
	made.colour = brought.colour if brought.colour.a > 0.0 else made.colour
	return made


## A layer of a ship's picture, turned nose up. Its normals would not turn with it, so it is flat.
static func plan(picture: String, layer: String) -> Texture2D:
	var texture: Texture2D = Session.packs.picture(picture + layer)
	if layer == "_normal" or texture == null:
		return _swatch(FLAT if layer == "_normal" else Color.BLACK)
	var image: Image = texture.get_image()
	if image == null:
		return texture
	image = image.duplicate()
	image.rotate_90(COUNTERCLOCKWISE)
	return ImageTexture.create_from_image(image)


static func recolour(like: RegionLook, brought: PackRegion) -> RegionLook:
	var look: RegionLook = like.duplicate()
	for property: StringName in [&"void_colour", &"gas_colour", &"accent_colour", &"glow_colour"]:
		look.set(property, (like.get(property) as Color).blend(brought.get(property)))
	if brought.star_colour.a > 0.0:
		look.star_hot_colour = brought.star_colour.lightened(0.65)
		look.star_body_colour = brought.star_colour
		look.star_deep_colour = brought.star_colour.darkened(0.55)
	return look


static func _paint_hull(hull: HullLook, picture: String) -> void:
	var body: Sprite2D = hull.get_node(^"Body")
	_paint_metal(body, picture)
	var reach: Vector2 = body.texture.get_size() * SCALE * BODY_SHARE / 2.0
	var flame: Node2D = hull.get_node(^"Flame")
	flame.position.x = -reach.x
	flame.scale *= minf(reach.x, reach.y) / hull.radius
	hull.radius = minf(reach.x, reach.y)


static func _paint_metal(sprite: Sprite2D, picture: String) -> void:
	var metal: ShaderMaterial = sprite.material
	var normals: Texture2D = Session.packs.picture(picture + "_normal")
	sprite.texture = Session.packs.picture(picture)
	metal.set_shader_parameter(&"normal_map", _swatch(FLAT) if normals == null else normals)
	metal.set_shader_parameter(&"glow_map", Session.packs.picture(picture + "_glow"))
	metal.set_shader_parameter(&"trim_map", Session.packs.picture(picture + "_trim"))


static func _paint_shots(layer: MultiMeshInstance2D, picture: Texture2D) -> void:
	var size: Vector2 = picture.get_size() * SCALE
	var tint: Color = _tint_of(picture)
	var light: ShaderMaterial = layer.material.duplicate()
	light.set_shader_parameter(&"body_size", size * minf(SHOT_LENGTH / maxf(size.x, size.y), 1.0))
	light.set_shader_parameter(&"halo_color", tint)
	light.set_shader_parameter(&"trail_color", tint.darkened(0.25))
	light.set_shader_parameter(&"trail_core_color", tint.lightened(0.7))
	layer.material = light
	layer.texture = picture


## Its average hue, made bright. A headless game keeps no pictures, and gets white.
static func _tint_of(picture: Texture2D) -> Color:
	var image: Image = picture.get_image()
	if image == null:
		return Color.WHITE
	image.resize(1, 1, Image.INTERPOLATE_TRILINEAR)
	var mean: Color = image.get_pixel(0, 0)
	return Color.from_hsv(mean.h, minf(mean.s * 1.5, 1.0), 0.9)


static func _swatch(colour: Color) -> Texture2D:
	var image: Image = Image.create_empty(1, 1, false, Image.FORMAT_RGB8)
	image.fill(colour)
	return ImageTexture.create_from_image(image)
