class_name ShipPlan
extends TextureRect
## The player's ship, large and nose up. Its material lights it.

const PATH: String = "res://assets/ships/%s_plan%s.png"
const USUAL_LOOK: StringName = &"player"


## A pack's picture stands in for a plan. A look that has neither gets the usual one.
static func picture_of(look: StringName, layer: String = "") -> Texture2D:
	if Session.packs.picture("ships/" + look) != null:
		return PackLook.plan("ships/" + look, layer)
	look = Session.packs.ship_look(look)
	var has_plan: bool = look.is_valid_filename() and ResourceLoader.exists(PATH % [look, ""])
	return load(PATH % [look if has_plan else USUAL_LOOK, layer])


func show_look(look: StringName) -> void:
	texture = picture_of(look)
	(material as ShaderMaterial).set_shader_parameter(&"normal_map", picture_of(look, "_normal"))
	(material as ShaderMaterial).set_shader_parameter(&"glow_map", picture_of(look, "_glow"))
