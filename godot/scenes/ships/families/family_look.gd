class_name FamilyLook
extends Resource
## How a family of talents shows: the fitting that it adds to a hull, and its sign.

const PATH: String = "res://scenes/ships/families/%s.tres"
## The picks in a family from which each stage of its fitting shows.
const STAGE_PICKS: Array[int] = [1, 4, 8]

@export var colour: Color = Color.WHITE
## Its sign, in white.
@export var symbol: Texture2D
@export_group("Fitting")
## The stages side by side, each with its root in the middle of its cell.
@export var picture: Texture2D
@export var normal_map: Texture2D
@export var glow_map: Texture2D
## The [Marker2D] of a hull at which it grows.
@export var socket: String = ""
## Where it grows on a hull that has no such marker.
@export var place: Vector2 = Vector2.ZERO
## A factor on the size at which it is drawn.
@export var size: float = 1.25
## It is drawn for the right side, and repeated on the left.
@export var mirrored: bool = false
## Otherwise it juts out from under the hull.
@export var on_top: bool = false


## A family with no look of its own, such as a pack's, gets the fallback.
static func of(family: StringName) -> FamilyLook:
	var is_known: bool = family.is_valid_filename() and ResourceLoader.exists(PATH % family)
	return load(PATH % (family if is_known else &"fallback"))


## From 0, which shows nothing, to the number of stages.
static func stage_at(picks: int) -> int:
	return STAGE_PICKS.bsearch(picks, false)


## Adds its fitting to [param hull], and returns the pictures, whose frame is their stage less one.
func fit(hull: HullLook) -> Array[Sprite2D]:
	var metal: ShaderMaterial = ShaderMaterial.new()
	metal.shader = HullLook.FULL_SHADER
	metal.set_shader_parameter(&"normal_map", normal_map)
	metal.set_shader_parameter(&"glow_map", glow_map)
	var marker: Marker2D = hull.get_node_or_null(socket) as Marker2D
	var sprites: Array[Sprite2D] = []
	for side: float in [1.0, -1.0] if mirrored else [1.0]:
		var sprite: Sprite2D = Sprite2D.new()
		sprite.texture = picture
		sprite.hframes = STAGE_PICKS.size()
		sprite.material = metal
		sprite.position = (marker.position if marker else place) * Vector2(1.0, side)
		sprite.scale = Vector2(1.0, side) * size * PackLook.SCALE
		sprite.show_behind_parent = not on_top
		hull.add_part(sprite)
		sprites.append(sprite)
	return sprites
