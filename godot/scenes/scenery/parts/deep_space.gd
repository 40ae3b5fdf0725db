class_name DeepSpace
extends Node2D
## Nebula, stars and near dust, each at its own depth. Its origin belongs mid-window.

const NEBULA_PARALLAX: float = 0.06
## In pixels of the baked picture, of which 512 make one unit of nebula_bake.gdshader's sky.
const WHOLE_SIZE: Vector2i = Vector2i(2048, 1024)
const BAND_SIZE: Vector2i = Vector2i(2560, 85)
const PIXELS_A_UNIT: float = 512.0
const NEBULA_UNIFORMS: Array[StringName] = [
	&"void_colour",
	&"gas_colour",
	&"accent_colour",
	&"glow_colour",
	&"edge_colour",
	&"coverage",
	&"swirl",
	&"stretch",
	&"shell",
	&"billows",
	&"filaments",
	&"dust",
]

@export var baker: TextureBaker
@export var nebula: Sprite2D
## Stands in for the nebula on Low.
@export var band: Sprite2D
@export var stars: SpeckField
@export var dust: SpeckField
## Behind a paused game, even Low can afford the whole nebula.
@export var always_whole: bool = false

var _tilt: float = 0.0


func _ready() -> void:
	Options.changed.connect(_apply_quality)
	_apply_quality()


func show_region(look: RegionLook, look_seed: int) -> void:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = look_seed
	baker.copy(look, NEBULA_UNIFORMS)
	baker.put(&"seed", Vector2(rng.randf(), rng.randf()) * 20.0)
	_tilt = rng.randf_range(-0.7, 0.7) + PI * rng.randi_range(0, 1)
	_bake()
	stars.scatter(look_seed, look.glow_colour)
	dust.scatter(look_seed, look.glow_colour.lerp(Color.WHITE, 0.5))


func follow(camera_centre: Vector2) -> void:
	nebula.position = -camera_centre * NEBULA_PARALLAX
	band.position = nebula.position
	stars.put(&"camera", camera_centre)
	dust.put(&"camera", camera_centre)


## Draws each mote of dust out by this many pixels.
func streak_dust(streak: Vector2) -> void:
	dust.put(&"streak", streak)


## Only what is shown is painted. The band is painted level, and then turned.
func _bake() -> void:
	baker.size = BAND_SIZE if band.visible else WHOLE_SIZE
	baker.transparent_bg = band.visible
	baker.put(&"extent", baker.size / PIXELS_A_UNIT)
	baker.put(&"frayed", band.visible)
	baker.put(&"tilt", 0.0 if band.visible else _tilt)
	band.rotation = -_tilt
	band.texture = baker.bake()
	nebula.texture = band.texture


func _apply_quality() -> void:
	var was_band: bool = band.visible
	band.visible = Graphics.is_low() and not always_whole
	nebula.visible = not band.visible
	if band.visible != was_band and band.texture != null:
		_bake()
