@tool
class_name SystemMap
extends Control
## A whole system, fitted to this control. Pointing at an enemy names it.

const GLYPHS: String = "res://assets/icons/glyphs/%s.png"
## By rank.
const ENEMY_GLYPHS: Array[String] = ["enemy", "elite", "boss"]
const ENEMY_SIZES: Array[float] = [11.0, 16.0, 28.0]
const RANKS: Array[String] = ["normal", "elite", "boss"]
const GRID_SPACING: float = 1000.0
const STAR_HALOS: int = 6

var preview: Preview:
	set(value):
		preview = value
		queue_redraw()

## A picture that nothing holds is gone before the frame is drawn.
var _glyphs: Dictionary[String, Texture2D] = {}


func _draw() -> void:
	if preview == null or preview.layout == null:
		return
	var layout: SystemLayout = preview.layout
	_draw_ground(layout)
	var named: String = ""
	for ring: PreviewRing in preview.rings:
		_draw_zone(ring.centre, ring.radius, &"exp", "" if ring.label == named else ring.label)
		named = ring.label
	for rock: Vector3 in layout.rocks:
		_draw_disc(Vector2(rock.x, rock.y), rock.z, _colour(&"muted", 0.55))
	for planet: PlanetView in layout.planets:
		_draw_disc(planet.position, planet.radius, _colour(&"native" if planet.native else &"rare"))
	_draw_zone(layout.haven, layout.haven_radius, &"native", "Natives")
	_draw_glyph("wormhole", layout.wormhole, 24.0, &"epic")
	_draw_glyph("player", layout.start, 22.0, &"accent")
	for enemy: SpawnView in layout.enemies:
		var tint: StringName = &"legendary" if enemy.rank == Ship.ELITE else &"hostile"
		_draw_glyph(ENEMY_GLYPHS[enemy.rank], enemy.position, ENEMY_SIZES[enemy.rank], tint)


func _get_tooltip(at: Vector2) -> String:
	var names: PackedStringArray = []
	if preview != null and preview.layout != null:
		for enemy: SpawnView in preview.layout.enemies:
			if to_map(enemy.position).distance_to(at) < ENEMY_SIZES[enemy.rank]:
				names.append("%s, %s" % [enemy.kind, RANKS[enemy.rank]])
	return "\n".join(names)


## Where a point of the system is in this control.
func to_map(point: Vector2) -> Vector2:
	return size / 2.0 + point * _scale()


func _scale() -> float:
	return minf(size.x, size.y) / 2.04 / preview.layout.radius


func _draw_ground(layout: SystemLayout) -> void:
	_draw_disc(Vector2.ZERO, layout.radius, _colour(&"accent", 0.04))
	for step: int in range(1, ceili(layout.radius / GRID_SPACING)):
		_draw_rim(Vector2.ZERO, step * GRID_SPACING, _colour(&"accent", 0.1))
	_draw_rim(Vector2.ZERO, layout.radius, _colour(&"accent", 0.6))
	for halo: int in STAR_HALOS:
		_draw_disc(
			Vector2.ZERO, layout.star_radius * (1.1 + 0.14 * halo), _colour(&"credits", 0.05)
		)
	_draw_disc(Vector2.ZERO, layout.star_radius, _colour(&"credits"))


func _draw_zone(centre: Vector2, radius: float, tint: StringName, label: String) -> void:
	_draw_disc(centre, radius, _colour(tint, 0.06))
	_draw_rim(centre, radius, _colour(tint, 0.45))
	var font: Font = get_theme_default_font()
	var at: Vector2 = to_map(centre + Vector2.UP * radius)
	at -= Vector2(font.get_string_size(label).x / 2.0, 3.0)
	at.y = maxf(at.y, font.get_ascent())
	draw_string(font, at, label, HORIZONTAL_ALIGNMENT_LEFT, -1, 16, _colour(tint, 0.8))


func _draw_disc(centre: Vector2, radius: float, colour: Color) -> void:
	draw_circle(to_map(centre), maxf(radius * _scale(), 1.0), colour, true, -1.0, true)


func _draw_rim(centre: Vector2, radius: float, colour: Color) -> void:
	draw_circle(to_map(centre), radius * _scale(), colour, false, SmoothLine.width(1.0), true)


func _draw_glyph(id: String, at: Vector2, side: float, tint: StringName) -> void:
	if not _glyphs.has(id):
		_glyphs[id] = load(GLYPHS % id)
	var place: Rect2 = Rect2(to_map(at), Vector2.ZERO).grow(side / 2.0)
	draw_texture_rect(_glyphs[id], place, false, _colour(tint))


func _colour(id: StringName, alpha: float = 1.0) -> Color:
	return Color(get_theme_color(id, &"Palette"), alpha)
