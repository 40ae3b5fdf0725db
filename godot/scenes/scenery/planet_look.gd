class_name PlanetLook
extends Node2D
## A turning planet lit from its star. The seed picks its family, terrain, tilt and rings.

const MAP_TEXELS_PER_RADIUS: float = 5.0
## Of those, on Low, where painting the maps is much of the dark of a jump.
const LOW_MAP_SHARE: float = 0.7
const WIDEST_MAP: int = 2048
const MAP_UNIFORMS: Array[StringName] = [
	&"ground",
	&"sea_level",
	&"bands",
	&"cratering",
	&"cracks",
	&"ice_caps",
	&"cloud_cover",
	&"cities",
	&"molten",
]

@export var families: Array[PlanetFamily] = []
@export var native_family: PlanetFamily
## How far the star stands above the planet's plane. Below 0, the planet is a crescent.
@export_range(-1.0, 1.0) var star_height: float = 0.36
@export var turns_per_second: float = 0.004
## The depth of the air, as a share of the radius.
@export_range(0.01, 0.12) var air_depth: float = 0.12
## The least and greatest turn of the axis across the screen, in radians.
@export var roll_range: Vector2 = Vector2(-0.7, 0.7)
## The least and greatest tip of the north pole toward the viewer, in radians.
@export var lean_range: Vector2 = Vector2(0.28, 0.5)

## Nothing of it is brighter than this, so that it sits back behind the ships that cross it.
@export var ceiling: float = 0.58

@export_group("Parts")
@export var baker: TextureBaker
@export var globe: ShaderSheet
@export var rings: ShaderSheet


## Call it before [method setup].
func belong_to(region: RegionLook) -> void:
	if not region.planets.is_empty():
		families = region.planets


func setup(radius: float, look_seed: int, to_star: Vector2, native: bool) -> void:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = look_seed
	var family: PlanetFamily = families[posmod(look_seed, families.size())]
	if native:
		family = native_family
	var roll: float = rng.randf_range(roll_range.x, roll_range.y)
	var lean: Vector2 = Vector2.from_angle(rng.randf_range(lean_range.x, lean_range.y))
	var sunward: Vector2 = to_star.normalized().rotated(-roll)
	for sheet: ShaderSheet in [globe, rings]:
		sheet.radius = radius
		sheet.rotation = roll
		sheet.put(&"ceiling", ceiling)
		sheet.put(&"lean", lean)
		sheet.put(&"to_light", Vector3(sunward.x, sunward.y, star_height).normalized())
	_dress_globe(family, _bake_maps(family, radius, rng))
	rings.visible = rng.randf() < family.ring_chance
	rings.scale.y = lean.y
	rings.put(&"seed", rng.randf())
	rings.put(&"ring_colour", family.ring_colour)


## Sets the planet back in a mist whose alpha is its thickness.
func veil(mist: Color) -> void:
	globe.put(&"mist", mist)
	rings.put(&"mist", mist)


func _bake_maps(family: PlanetFamily, radius: float, rng: RandomNumberGenerator) -> Texture2D:
	var texels: float = MAP_TEXELS_PER_RADIUS * (LOW_MAP_SHARE if Graphics.is_low() else 1.0)
	var width: int = clampi(snappedi(radius * texels, 4), 64, WIDEST_MAP)
	baker.size = Vector2i(width, width)
	baker.copy(family, MAP_UNIFORMS)
	baker.put(&"map_width", float(width))
	baker.put(&"seed", Vector3(rng.randf(), rng.randf(), rng.randf()) * 12.0)
	return baker.bake()


func _dress_globe(family: PlanetFamily, maps: Texture2D) -> void:
	globe.outer_share = 1.0 + air_depth
	globe.put(&"maps", maps)
	globe.put(&"close_up", globe.radius * MAP_TEXELS_PER_RADIUS > WIDEST_MAP)
	globe.put(&"spin", turns_per_second)
	globe.put(&"air_depth", air_depth)
	for uniform: StringName in [&"molten", &"air_colour", &"cloud_colour", &"glow_colour"]:
		globe.put(uniform, family.get(uniform))
