class_name MinimapTraffic
extends MinimapLayer
## What moves or changes in a system: hazards, finds, loot, ships and the view.

## A cloak deeper than this hides an enemy.
const HIDING_CLOAK: float = 0.6
const RANKS: Array[StringName] = [&"enemy", &"elite", &"boss"]

## These three go by rank.
@export var enemy_glyphs: Array[Texture2D] = []
@export var enemy_widths: PackedFloat32Array = PackedFloat32Array([6.0, 8.0, 13.0])
@export var enemy_colours: Array[Color] = [
	Color(1.0, 0.35, 0.21), Color(1.0, 0.55, 0.25), Color(1.0, 0.78, 0.72)
]
## Sets a boss off from its escort.
@export var enemy_backing: Texture2D
@export var player_glyph: Texture2D
@export var wormhole_glyph: Texture2D
@export var find_glyph: Texture2D
@export var hive_glyph: Texture2D
@export var story_glyph: Texture2D
@export var item_glyph: Texture2D
@export var hazard_ring: Texture2D
@export var hazard_colour: Color = Color(1.0, 0.68, 0.3, 0.4)
@export var view_colour: Color = Color(0.87, 0.91, 0.97, 0.35)
@export var sleeping_opacity: float = 0.8

var _simulation: Simulation
var _status: GameStatus


func _draw_layer() -> void:
	if _simulation == null:
		return
	if not _status.cleared:
		_draw_hazards()
	_draw_view()
	_draw_loot()
	_draw_story()
	if _status.wormhole_open and not _simulation.get_mode_features().has_chart:
		var violet: Color = HudStyle.colour(&"exp")
		mark(&"wormhole", wormhole_glyph, layout.wormhole, 16.0, violet, tr("Wormhole"))
	_draw_enemies()
	_draw_goal()
	_draw_player()


func show_game(simulation: Simulation, status: GameStatus) -> void:
	_simulation = simulation
	_status = status
	queue_redraw()


func _draw_hazards() -> void:
	for hazard: HazardView in _simulation.get_hazards():
		if hazard.core > 0.0:
			continue
		var colour: Color = hazard_colour
		if not hazard.active:
			colour.a *= lerpf(0.3, 1.0, hazard.warning)
		var width: float = hazard.radius * 2.0 * zoom
		if hazard.length <= 0.0:
			_draw_ring(hazard.position, width, colour)
			note(&"hazard", hazard_ring, hazard.position, 0.0, colour)
		elif hazard.active or hazard.warning > 0.0:
			var end: Vector2 = hazard.position + Vector2.from_angle(hazard.rotation) * hazard.length
			draw_line(to_map(hazard.position), to_map(end), colour, SmoothLine.width(width), true)
			note(&"hazard", hazard_ring, hazard.position, 0.0, colour)


## The picture of a ring is cheaper, but too coarse for the large map.
func _draw_ring(place: Vector2, width: float, colour: Color) -> void:
	if glyph_scale <= 1.0:
		stamp(hazard_ring, place, width, colour)
	else:
		draw_circle(to_map(place), width / 2.0, Color(colour, colour.a * 0.2))
		draw_circle(to_map(place), width / 2.0, colour, false, SmoothLine.width(1.0), true)


func _draw_view() -> void:
	var seen: Rect2 = get_viewport().canvas_transform.affine_inverse() * get_viewport_rect()
	var frame: Rect2 = Rect2(size / 2.0 + seen.position * zoom, seen.size * zoom)
	draw_rect(frame.intersection(Rect2(Vector2.ZERO, size)), view_colour, false)


func _draw_loot() -> void:
	var gold: Color = HudStyle.colour(&"credits")
	var hive: HiveView = _simulation.get_hive() if layout.has_hive else null
	if hive != null and hive.stage == &"dormant":
		mark(&"hive", hive_glyph, hive.position, 13.0, gold, tr("Hive"))
	for find: FindView in _simulation.get_finds():
		if not find.spent:
			mark(&"find", find_glyph, find.position, 10.0, gold, tr("find." + find.kind))
	for item: Vector3 in _simulation.get_loose_items():
		mark(&"item", item_glyph, Vector2(item.x, item.y), 9.0, HudStyle.rarity_colour(int(item.z)))


func _draw_story() -> void:
	for site: StoryMark in _simulation.get_story_marks():
		if site.beckons:
			mark(
				&"story", story_glyph, site.position, 13.0, HudStyle.colour(&"credits"), site.title
			)
		if site.look == &"hazard":
			_draw_ring(site.position, site.radius * 2.0 * zoom, hazard_colour)


func _draw_goal() -> void:
	var goal: GoalView = _simulation.journey.get_goal()
	if goal == null or goal.subject.is_empty():
		return
	var colour: Color = HudStyle.colour(&"native" if goal.subject == &"ward" else &"credits")
	if goal.has_destination:
		draw_dashed_line(to_map(goal.place), to_map(goal.destination), colour, 1.0, 3.0)
	var least: float = 20.0 * glyph_scale
	_draw_ring(goal.place, maxf(goal.ring_radius * 2.0 * zoom, least), colour)
	var title: String = goal.ship_title if goal.ship_title else layout.goal.title
	if goal.subject == &"quarry":
		note(&"goal", hazard_ring, goal.place, least, colour, title)
	else:
		stamp(enemy_backing, goal.place, 15.0 * glyph_scale, Color.WHITE)
		mark(&"goal", Icons.glyph(&"goal"), goal.place, 11.0, colour, title)


## Rank by rank, so that the greater lie on top and each glyph is one batch.
func _draw_enemies() -> void:
	var contacts: ContactTable = _simulation.get_contacts()
	var positions: PackedVector2Array = contacts.positions
	var ranks: PackedByteArray = contacts.ranks
	var awake: PackedByteArray = contacts.awake
	var cloaks: PackedFloat32Array = contacts.cloaks
	for rank: int in enemy_glyphs.size():
		var width: float = enemy_widths[rank]
		var colours: PackedColorArray = [
			Color(enemy_colours[rank], HudStyle.opacity(sleeping_opacity)), enemy_colours[rank]
		]
		var index: int = ranks.find(rank)
		while index >= 0:
			if cloaks[index] < HIDING_CLOAK:
				var place: Vector2 = positions[index]
				var title: String = ""
				if rank == Ship.BOSS:
					stamp(enemy_backing, place, (width + 3.0) * glyph_scale, Color.WHITE)
					title = _name_boss_at(place) if takes_notes else ""
				mark(RANKS[rank], enemy_glyphs[rank], place, width, colours[awake[index]], title)
			index = ranks.find(rank, index + 1)


## The goal names its own quarry.
func _name_boss_at(place: Vector2) -> String:
	var goal: GoalView = _simulation.journey.get_goal()
	if goal == null or goal.subject != &"quarry" or goal.place != place:
		for enemy: Ship in _simulation.get_enemies():
			if enemy.rank == Ship.BOSS and enemy.position == place:
				return enemy.get_title()
	return ""


func _draw_player() -> void:
	var player: Ship = _simulation.get_player()
	if player != null and not _status.destroyed:
		note(&"player", player_glyph, player.position, 14.0 * glyph_scale, Color.WHITE, tr("You"))
		draw_set_transform(to_map(player.position), player.rotation, Vector2.ONE * glyph_scale)
		draw_texture_rect(player_glyph, Rect2(-8.0, -8.0, 17.0, 16.0), false, Color.BLACK)
		draw_texture_rect(player_glyph, Rect2(-6.0, -6.0, 12.0, 12.0), false)
