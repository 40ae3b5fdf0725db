class_name MapChart
extends MinimapChart
## The large map's chart: the region's sky, range rings and orbits, and the system's own star and
## planets in small.

const SPECKS: int = 220
const CLOUDS: int = 14
const FACETS: int = 7
const BEARINGS: int = 72
const GLARE_RADII: float = 3.0
## In pixels. A smaller planet shows no terrain.
const LEAST_PLANET: float = 9.0

@export var star_scene: PackedScene
@export var planet_scene: PackedScene
@export var glow: Texture2D
@export var cloud_opacity: float = 0.2
@export var orbit_colour: Color = Color(0.6, 0.72, 0.9, 0.16)

var _region: RegionLook


## For a new layout or size.
func build() -> void:
	clear()
	_region = RegionLook.of(layout.region.id)
	var star: StarLook = _add_body(star_scene, Vector2.ZERO)
	star.scale = Vector2(zoom, zoom)
	star.setup(layout.star_radius, _region, layout.look_seed)
	_add_glare()
	for planet: PlanetView in layout.planets:
		var look: PlanetLook = _add_body(planet_scene, planet.position)
		look.belong_to(_region)
		look.setup(_radius_of(planet), planet.look_seed, -planet.position, planet.native)
	queue_redraw()


func clear() -> void:
	RowList.clear(self)


func _add_body(scene: PackedScene, place: Vector2) -> Node2D:
	var body: Node2D = scene.instantiate()
	body.z_index = 0
	body.position = to_map(place)
	add_child(body)
	return body


## A star is dimmed so that ships show against it, and this small it would look dead.
func _add_glare() -> void:
	var glare: Sprite2D = Sprite2D.new()
	glare.texture = glow
	glare.modulate = _region.star_hot_colour
	glare.position = to_map(Vector2.ZERO)
	glare.scale = Vector2.ONE * layout.star_radius * zoom * GLARE_RADII * 2.0 / glow.get_width()
	add_child(glare)


func _radius_of(planet: PlanetView) -> float:
	return maxf(planet.radius * zoom, LEAST_PLANET)


func _draw_ground(centre: Vector2, radius: float) -> void:
	draw_circle(centre, radius, ground_colour, true, -1.0, true)
	if _region != null:
		_draw_sky(centre, radius)
	var step: float = HudStyle.PIXELS_A_KILOMETRE * zoom
	for ring: int in range(1, ceili(radius / step)):
		draw_circle(centre, ring * step, grid_colour, false, SmoothLine.width(0.6), true)
	draw_circle(centre, radius, edge_colour, false, SmoothLine.width(1.0), true)
	for bearing: int in BEARINGS:
		var way: Vector2 = Vector2.from_angle(TAU * bearing / BEARINGS)
		var length: float = 10.0 if bearing % 6 == 0 else 4.0
		draw_line(
			centre + way * (radius - length),
			centre + way * radius,
			edge_colour,
			SmoothLine.width(0.6),
			true
		)
		if bearing % 6 == 0:
			draw_line(
				centre + way * step, centre + way * radius, grid_colour, SmoothLine.width(0.4), true
			)


func _draw_sky(centre: Vector2, radius: float) -> void:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = layout.look_seed
	for cloud: int in CLOUDS:
		var reach: float = radius * rng.randf_range(0.4, 0.75)
		var at: Vector2 = centre + Vector2.from_angle(rng.randf() * TAU) * (radius * 1.1 - reach)
		var colour: Color = _region.accent_colour if cloud % 3 == 0 else _region.gas_colour
		var area: Rect2 = Rect2(at, Vector2.ZERO).grow(reach)
		draw_texture_rect(glow, area, false, Color(colour, cloud_opacity))
	for _speck: int in SPECKS:
		var way: Vector2 = Vector2.from_angle(rng.randf() * TAU) * sqrt(rng.randf())
		draw_rect(Rect2(centre + way * radius, Vector2.ONE), Color(Color.WHITE, rng.randf() * 0.4))


## A rough stone, with its facets lit from the star.
func _draw_rock(place: Vector2, radius: float) -> void:
	var rng: RandomNumberGenerator = RandomNumberGenerator.new()
	rng.seed = hash(place)
	var centre: Vector2 = to_map(place)
	var corners: PackedVector2Array = []
	for corner: int in FACETS:
		var way: Vector2 = Vector2.from_angle((corner + rng.randf() * 0.6) * TAU / FACETS)
		corners.append(way * radius * rng.randf_range(0.75, 1.1))
	for corner: int in FACETS:
		var one: Vector2 = corners[corner - 1]
		var other: Vector2 = corners[corner]
		var shade: float = 0.35 + 0.3 * (one + other).normalized().dot(place.normalized())
		draw_primitive([centre, centre + one, centre + other], [rock_colour.darkened(shade)], [])


func _draw_bodies() -> void:
	var star_width: float = layout.star_radius * 2.0 * zoom
	note(&"star", disc, Vector2.ZERO, star_width, star_colour)
	for planet: PlanetView in layout.planets:
		var orbit: float = planet.position.length() * zoom
		draw_circle(to_map(Vector2.ZERO), orbit, orbit_colour, false, SmoothLine.width(0.6), true)
		var width: float = _radius_of(planet) * 2.0
		if planet.native:
			var green: Color = HudStyle.colour(&"native")
			var haven: float = layout.haven_radius * zoom
			draw_circle(to_map(layout.haven), haven, Color(green, 0.08))
			draw_circle(
				to_map(layout.haven), haven, Color(green, 0.7), false, SmoothLine.width(1.0), true
			)
			note(&"natives", native_glyph, planet.position, width, green, tr("The Natives"))
		else:
			note(&"planet", disc, planet.position, width, planet_colour)
