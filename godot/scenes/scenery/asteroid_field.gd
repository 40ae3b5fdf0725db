class_name AsteroidField
extends Node2D
## Every asteroid of a system, lit from this node's origin, above a haze of harmless rubble.

## Rocks of this radius or more use the large pictures.
@export var large_from_radius: float = 42.0
@export var rubble_per_rock: int = 4
@export var rubble_radii: Vector2 = Vector2(2.5, 10.0)
## How far rubble strays beyond its rock's edge.
@export var rubble_spread: float = 130.0

@export_group("Parts")
@export var rubble: RockLayer
@export var small_rocks: RockLayer
@export var large_rocks: RockLayer


## Each rock is its x, y and radius.
func setup(rocks: PackedVector3Array, look: RegionLook) -> void:
	for layer: RockLayer in [rubble, small_rocks, large_rocks]:
		layer.paint(look)
	rubble.show_rocks(_rubble_around(rocks))
	show_rocks(rocks)


## Replaces the rocks, and keeps their pictures and rubble. One with no radius is left out.
func show_rocks(rocks: PackedVector3Array) -> void:
	var small: PackedVector3Array = []
	var large: PackedVector3Array = []
	for rock: Vector3 in rocks:
		if rock.z >= large_from_radius:
			large.append(rock)
		elif rock.z > 0.0:
			small.append(rock)
	small_rocks.show_rocks(small)
	large_rocks.show_rocks(large)


func _rubble_around(rocks: PackedVector3Array) -> PackedVector3Array:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = hash(rocks)
	var pieces: PackedVector3Array = []
	for rock: Vector3 in rocks:
		for piece: int in rubble_per_rock:
			var away: float = rock.z + rng.randf() * rubble_spread
			var offset: Vector2 = Vector2.from_angle(rng.randf() * TAU) * away
			var size: float = lerpf(rubble_radii.x, rubble_radii.y, pow(rng.randf(), 2.0))
			pieces.append(Vector3(rock.x + offset.x, rock.y + offset.y, size))
	return pieces
