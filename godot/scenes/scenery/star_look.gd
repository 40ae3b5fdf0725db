class_name StarLook
extends Node2D
## A system's star: a boiling disc in a moving corona.

@export var sheets: Array[ShaderSheet] = []
@export var corona: ShaderSheet
## How far the corona reaches, in radii of the star, at each quality. It is read once, on arrival.
@export var corona_reaches: PackedFloat32Array = PackedFloat32Array([0.5, 1.0, 1.0])


func setup(radius: float, look: RegionLook, look_seed: int) -> void:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = look_seed
	var pattern: Vector2 = Vector2(rng.randf(), rng.randf()) * 4.0
	var reach: float = corona_reaches[Graphics.quality()]
	corona.outer_share = 1.0 + reach
	corona.put(&"reach", reach)
	for sheet: ShaderSheet in sheets:
		sheet.radius = radius
		sheet.put(&"seed", pattern)
		sheet.put(&"hot_colour", look.star_hot_colour)
		sheet.put(&"body_colour", look.star_body_colour)
		sheet.put(&"deep_colour", look.star_deep_colour)
