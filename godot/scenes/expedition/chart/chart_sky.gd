class_name ChartSky
extends TextureRect
## The nebula and the stars of a sector's region, behind its chart.

## How much of the sky is painted, of the 4 by 2 that a system has.
const EXTENT: Vector2 = Vector2(2.4, 1.35)
const PIXELS_A_UNIT: float = 512.0
const PIXELS_A_UNIT_ON_LOW: float = 256.0

var _painted: Array = []

@onready var _baker: TextureBaker = $Baker
@onready var _stars: SpeckField = $Middle/Stars


func show_region(id: StringName, look_seed: int) -> void:
	if [id, look_seed] == _painted:
		return
	_painted = [id, look_seed]
	var look: RegionLook = RegionLook.of(id)
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = look_seed
	_baker.size = EXTENT * (PIXELS_A_UNIT_ON_LOW if Graphics.is_low() else PIXELS_A_UNIT)
	_baker.copy(look, DeepSpace.NEBULA_UNIFORMS)
	_baker.put(&"extent", EXTENT)
	_baker.put(&"seed", Vector2(rng.randf(), rng.randf()) * 20.0)
	_baker.put(&"tilt", rng.randf_range(-0.4, 0.4))
	texture = _baker.bake()
	_stars.scatter(look_seed, look.glow_colour)
