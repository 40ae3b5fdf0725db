class_name MinimapTraffic
extends MinimapLayer
## What moves or changes in a system: hazards, finds, loot, ships and the view.

## A cloak deeper than this hides an enemy.
const HIDING_CLOAK: float = 0.6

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


func _draw() -> void:
	if layout == null or _simulation == null:
		return
	if not _status.cleared:
		_draw_hazards()
	_draw_view()
	_draw_loot()
	_draw_story()
	if _status.wormhole_open and not _simulation.get_mode_features().has_chart:
		stamp(wormhole_glyph, layout.wormhole, 16.0, HudStyle.colour(&"exp"))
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
			stamp(hazard_ring, hazard.position, width, colour)
		elif hazard.active or hazard.warning > 0.0:
			var end: Vector2 = hazard.position + Vector2.from_angle(hazard.rotation) * hazard.length
			draw_line(to_map(hazard.position), to_map(end), colour, width, true)


func _draw_view() -> void:
	var seen: Rect2 = get_viewport().canvas_transform.affine_inverse() * get_viewport_rect()
	var frame: Rect2 = Rect2(size / 2.0 + seen.position * zoom, seen.size * zoom)
	draw_rect(frame.intersection(Rect2(Vector2.ZERO, size)), view_colour, false)


func _draw_loot() -> void:
	var hive: HiveView = _simulation.get_hive() if layout.has_hive else null
	if hive != null and hive.stage == &"dormant":
		stamp(hive_glyph, hive.position, 13.0, HudStyle.colour(&"credits"))
	for find: FindView in _simulation.get_finds():
		if not find.spent:
			stamp(find_glyph, find.position, 10.0, HudStyle.colour(&"credits"))
	for item: Vector3 in _simulation.get_loose_items():
		stamp(item_glyph, Vector2(item.x, item.y), 9.0, HudStyle.rarity_colour(int(item.z)))


func _draw_story() -> void:
	for mark: StoryMark in _simulation.get_story_marks():
		if mark.beckons:
			stamp(story_glyph, mark.position, 13.0, HudStyle.colour(&"credits"))
		if mark.look == &"hazard":
			stamp(hazard_ring, mark.position, mark.radius * 2.0 * zoom, hazard_colour)


func _draw_goal() -> void:
	var goal: GoalView = _simulation.journey.get_goal()
	if goal == null or goal.subject.is_empty():
		return
	var colour: Color = HudStyle.colour(&"native" if goal.subject == &"ward" else &"credits")
	if goal.has_destination:
		draw_dashed_line(to_map(goal.place), to_map(goal.destination), colour, 1.0, 3.0)
	stamp(hazard_ring, goal.place, maxf(goal.ring_radius * 2.0 * zoom, 20.0), colour)
	if goal.subject != &"quarry":
		stamp(enemy_backing, goal.place, 15.0, Color.WHITE)
		stamp(Icons.glyph(&"goal"), goal.place, 11.0, colour)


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
				if rank == Ship.BOSS:
					stamp(enemy_backing, positions[index], width + 3.0, Color.WHITE)
				stamp(enemy_glyphs[rank], positions[index], width, colours[awake[index]])
			index = ranks.find(rank, index + 1)


func _draw_player() -> void:
	var player: Ship = _simulation.get_player()
	if player != null and not _status.destroyed:
		draw_set_transform(to_map(player.position), player.rotation)
		draw_texture_rect(player_glyph, Rect2(-8.0, -8.0, 17.0, 16.0), false, Color.BLACK)
		draw_texture_rect(player_glyph, Rect2(-6.0, -6.0, 12.0, 12.0), false)
