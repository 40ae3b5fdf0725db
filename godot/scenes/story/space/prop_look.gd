class_name PropLook
extends MarkLook
## Something in an arena that breaks under fire. Once broken it is a dark husk.

const OWN: String = "res://assets/scenery/%s%s.png"
const OWN_LOOKS: Array[StringName] = [&"cache", &"beacon", &"buoy", &"wreck"]
## How much wider than its hit circle the picture is drawn.
const OVERHANG: float = 1.25

@export var husk_colour: Color = Color(0.35, 0.33, 0.33, 0.55)


func setup(mark: StoryMark) -> void:
	super(mark)
	var sprite: Sprite2D = body
	var metal: ShaderMaterial = sprite.material
	sprite.texture = Session.packs.picture("props/" + mark.look)
	if sprite.texture == null:
		var own: StringName = mark.look if mark.look in OWN_LOOKS else OWN_LOOKS[0]
		sprite.texture = load(OWN % [own, ""])
		metal.set_shader_parameter(&"normals", load(OWN % [own, "_normal"]))
		metal.set_shader_parameter(&"lights", load(OWN % [own, "_glow"]))
	else:
		sprite.material = null
	var picture: Vector2 = sprite.texture.get_size()
	sprite.scale = Vector2.ONE * 2.0 * mark.radius * OVERHANG / maxf(picture.x, picture.y)
	tag.position.y = mark.radius * OVERHANG


func show_mark(mark: StoryMark, zoom: Vector2) -> void:
	tag.show_name(mark.title if mark.hull > 0.0 else "", zoom)
	tag.show_hull(mark.hull)
	modulate = Color.WHITE if mark.hull > 0.0 else husk_colour
