class_name SpeckField
extends MeshInstance2D
## Stars or dust: specks that their shader wraps round a field larger than the window.

const FIELD: Vector2 = Vector2(4096, 2304)

@export var count: int = 1000
## The share of them that is scattered on Low.
@export_range(0.0, 1.0) var low_share: float = 0.4
## Higher values make large first traits, such as bright stars, rarer.
@export var rarity: float = 1.0


func scatter(look_seed: int, tint: Color) -> void:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = look_seed + count
	var batch: QuadBatch = QuadBatch.new()
	for speck: int in roundi(count * low_share) if Graphics.is_low() else count:
		var place: Vector2 = Vector2(rng.randf() - 0.5, rng.randf() - 0.5) * FIELD
		var rank: float = pow(rng.randf(), rarity) * lerpf(0.3, 1.0, pow(rng.randf(), 3.0))
		batch.add(place, 0.0, Color(rank, rng.randf(), rng.randf()))
	mesh = batch.to_mesh()
	put(&"field", FIELD)
	put(&"tint", tint)


## Sets one of the shader's uniforms.
func put(uniform: StringName, value: Variant) -> void:
	(material as ShaderMaterial).set_shader_parameter(uniform, value)
