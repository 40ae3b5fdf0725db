class_name MinimapChart
extends MinimapLayer
## What stands still in a system: its edge, its star, its planets and its rocks.

@export var disc: Texture2D
@export var halo: Texture2D
@export var native_glyph: Texture2D
@export var ground_colour: Color = Color(0.02, 0.05, 0.1, 0.7)
@export var grid_colour: Color = Color(0.37, 0.85, 1.0, 0.09)
@export var edge_colour: Color = Color(0.37, 0.85, 1.0, 0.35)
@export var star_colour: Color = Color(1.0, 0.93, 0.75)
@export var planet_colour: Color = Color(0.45, 0.58, 0.76)
@export var rock_colour: Color = Color(0.55, 0.58, 0.64, 0.6)


func _draw_layer() -> void:
	_draw_ground(size / 2.0, layout.radius * zoom)
	for rock: Vector3 in layout.rocks:
		if rock.z > 0.0:
			_draw_rock(Vector2(rock.x, rock.y), rock.z * zoom)
	_draw_bodies()


func _draw_rock(place: Vector2, radius: float) -> void:
	stamp(disc, place, maxf(radius * 2.0, 2.0), rock_colour)


func _draw_bodies() -> void:
	var star_width: float = layout.star_radius * 2.0 * zoom
	stamp(halo, Vector2.ZERO, star_width * 2.4, Color(star_colour, 0.6))
	stamp(disc, Vector2.ZERO, star_width * 0.8, star_colour)
	for planet: PlanetView in layout.planets:
		if planet.native:
			stamp(native_glyph, planet.position, 18.0, HudStyle.colour(&"native"))
		else:
			stamp(disc, planet.position, maxf(planet.radius * 2.0 * zoom, 5.0), planet_colour)


func _draw_ground(centre: Vector2, radius: float) -> void:
	draw_circle(centre, radius, Color(ground_colour, HudStyle.opacity(ground_colour.a)))
	draw_circle(
		centre,
		radius,
		Color(edge_colour, HudStyle.opacity(edge_colour.a)),
		false,
		SmoothLine.width(0.6),
		true
	)
	draw_circle(centre, radius / 2.0, grid_colour, false, SmoothLine.width(0.6), true)
	for axis: Vector2 in [Vector2.RIGHT, Vector2.DOWN]:
		draw_line(centre - axis * radius, centre + axis * radius, grid_colour)
