class_name DeepSpace
extends Node2D
## Nebula, stars and near dust, each at its own depth. Its origin belongs mid-window.

const NEBULA_PARALLAX: float = 0.06
const NEBULA_UNIFORMS: Array[StringName] = [
	&"void_colour",
	&"gas_colour",
	&"accent_colour",
	&"glow_colour",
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
@export var stars: SpeckField
@export var dust: SpeckField


func show_region(look: RegionLook, look_seed: int) -> void:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = look_seed
	baker.copy(look, NEBULA_UNIFORMS)
	baker.put(&"seed", Vector2(rng.randf(), rng.randf()) * 20.0)
	baker.put(&"tilt", rng.randf_range(-0.7, 0.7) + PI * rng.randi_range(0, 1))
	nebula.texture = baker.bake()
	stars.scatter(look_seed, look.glow_colour)
	dust.scatter(look_seed, look.glow_colour.lerp(Color.WHITE, 0.5))


func follow(camera_centre: Vector2) -> void:
	nebula.position = -camera_centre * NEBULA_PARALLAX
	stars.put(&"camera", camera_centre)
	dust.put(&"camera", camera_centre)


## Draws each mote of dust out by this many pixels.
func streak_dust(streak: Vector2) -> void:
	dust.put(&"streak", streak)
