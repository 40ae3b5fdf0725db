class_name StarLook
extends Node2D
## A system's star: a boiling disc in a moving corona.

@export var sheets: Array[ShaderSheet] = []


func setup(radius: float, look: RegionLook, look_seed: int) -> void:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = look_seed
	var pattern: Vector2 = Vector2(rng.randf(), rng.randf()) * 4.0
	for sheet: ShaderSheet in sheets:
		sheet.radius = radius
		sheet.put(&"seed", pattern)
		sheet.put(&"hot_colour", look.star_hot_colour)
		sheet.put(&"body_colour", look.star_body_colour)
		sheet.put(&"deep_colour", look.star_deep_colour)
