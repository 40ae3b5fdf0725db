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
## Stands in for the nebula on Low.
@export var band: Control
@export var stars: SpeckField
@export var dust: SpeckField
## Behind a paused game, even Low can afford the whole nebula.
@export var always_whole: bool = false


func _ready() -> void:
	Options.changed.connect(_apply_quality)
	_apply_quality()


func show_region(look: RegionLook, look_seed: int) -> void:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = look_seed
	baker.copy(look, NEBULA_UNIFORMS)
	baker.put(&"seed", Vector2(rng.randf(), rng.randf()) * 20.0)
	var tilt: float = rng.randf_range(-0.7, 0.7) + PI * rng.randi_range(0, 1)
	baker.put(&"tilt", tilt)
	nebula.texture = baker.bake()
	_lay_band(-tilt)
	stars.scatter(look_seed, look.glow_colour)
	dust.scatter(look_seed, look.glow_colour.lerp(Color.WHITE, 0.5))


func follow(camera_centre: Vector2) -> void:
	nebula.position = -camera_centre * NEBULA_PARALLAX
	band.position = nebula.position - band.pivot_offset
	stars.put(&"camera", camera_centre)
	dust.put(&"camera", camera_centre)


## Draws each mote of dust out by this many pixels.
func streak_dust(streak: Vector2) -> void:
	dust.put(&"streak", streak)


func _lay_band(angle: float) -> void:
	band.pivot_offset = band.size / 2.0
	band.rotation = angle
	var gas: ShaderMaterial = band.material
	gas.set_shader_parameter(&"sky", nebula.texture)
	gas.set_shader_parameter(&"sky_size", Vector2(baker.size) * nebula.scale)
	gas.set_shader_parameter(&"middle", band.pivot_offset)
	gas.set_shader_parameter(&"slant", Vector2.from_angle(angle))


func _apply_quality() -> void:
	band.visible = Graphics.is_low() and not always_whole
	nebula.visible = not band.visible
