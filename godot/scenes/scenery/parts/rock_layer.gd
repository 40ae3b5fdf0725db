class_name RockLayer
extends MeshInstance2D
## Rocks of about one size in one draw call, with pictures baked at that size to stay crisp.

## The pictures leave this much room round a rock's circle for its corners.
const PICTURE_SHARE: float = 1.14

@export var baker: TextureBaker


## Each rock is its x, y and radius.
func show_rocks(rocks: PackedVector3Array, look: RegionLook) -> void:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = hash(rocks)
	var batch: QuadBatch = QuadBatch.new()
	for rock: Vector3 in rocks:
		var traits: Color = Color(rng.randf(), rng.randf(), rng.randf())
		batch.add(Vector2(rock.x, rock.y), rock.z * PICTURE_SHARE, traits)
	mesh = batch.to_mesh()
	baker.put(&"seed", rng.randi_range(0, 200))
	var paint: ShaderMaterial = material
	paint.set_shader_parameter(&"rocks", baker.bake())
	paint.set_shader_parameter(&"tint", look.asteroid_tint)
	paint.set_shader_parameter(&"sunlight", look.star_hot_colour.lerp(Color.WHITE, 0.4))
	paint.set_shader_parameter(&"skylight", look.gas_colour)
