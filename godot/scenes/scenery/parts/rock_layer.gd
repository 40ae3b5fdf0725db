class_name RockLayer
extends MeshInstance2D
## Rocks of about one size in one draw call, with pictures baked at that size to stay crisp.

## The pictures leave this much room round a rock's circle for its corners.
const PICTURE_SHARE: float = 1.14

@export var baker: TextureBaker


## Bakes the pictures in a region's colours.
func paint(look: RegionLook) -> void:
	baker.put(&"seed", posmod(hash([look.asteroid_tint, name]), 200))
	var stone: ShaderMaterial = material
	stone.set_shader_parameter(&"rocks", baker.bake())
	stone.set_shader_parameter(&"tint", look.asteroid_tint)
	stone.set_shader_parameter(&"sunlight", look.star_hot_colour.lerp(Color.WHITE, 0.4))
	stone.set_shader_parameter(&"skylight", look.gas_colour)


## Each rock is its x, y and radius. Its place picks its shape, whatever becomes of the others.
func show_rocks(rocks: PackedVector3Array) -> void:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	var batch: QuadBatch = QuadBatch.new()
	for rock: Vector3 in rocks:
		var centre: Vector2 = Vector2(rock.x, rock.y)
		rng.seed = hash(centre)
		batch.add(centre, rock.z * PICTURE_SHARE, Color(rng.randf(), rng.randf(), rng.randf()))
	mesh = batch.to_mesh()
