class_name EdgeMarkers
extends Control
## Points from the screen's edge at the enemies and the destinations that are out of sight.

## Markers keep clear of the visible controls in this group.
const PANELS: StringName = &"hud_panels"

@export var marker_scene: PackedScene
## By rank.
@export var enemy_glyphs: Array[Texture2D] = []
@export var warning_glyph: Texture2D
@export var planet_glyph: Texture2D
@export var wormhole_glyph: Texture2D
@export var minor_scale: float = 0.75
@export var minor_opacity: float = 0.75
@export var warning_scale: float = 1.15
## Sleeping groups whose markers would be nearer to each other than this share one.
@export var merge_distance: float = 56.0
## A destination's marker moves along the edge by the first of these angles that finds it room.
@export var sidesteps: PackedFloat32Array = [0.0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3]
## While an enemy is awake, the markers of all else fade by this factor.
@export var fight_opacity: float = 0.5

var _layout: SystemLayout
var _pool: Array[EdgeMarker] = []
var _used: int = 0
var _track: EdgeTrack
var _to_screen: Transform2D
var _player: Vector2
var _fighting: bool = false


func chart(layout: SystemLayout) -> void:
	_layout = layout


func point_from(player: Vector2, contacts: Array[HudContact], status: GameStatus) -> void:
	_player = player
	_to_screen = get_viewport().canvas_transform
	_track = EdgeTrack.new(get_rect(), _panel_rects())
	_used = 0
	if not status.destroyed and not status.docked:
		_fighting = contacts.any(func(contact: HudContact) -> bool: return contact.awake)
		_mark_groups(SleepingGroup.gather(contacts, player))
		if status.wormhole_open:
			_mark_destination(_layout.wormhole, wormhole_glyph, &"exp", status.objective == &"jump")
		_mark_destination(_layout.haven, planet_glyph, &"native", status.objective == &"dock")
		_mark_awake(contacts)
	for index: int in _pool.size():
		_pool[index].visible = index < _used


func shown() -> Array[EdgeMarker]:
	return _pool.slice(0, _used)


func _mark_groups(groups: Array[SleepingGroup]) -> void:
	var marked: Array[SleepingGroup] = []
	var spots: PackedVector2Array = []
	for group: SleepingGroup in groups:
		if _in_sight(group.position):
			continue
		var spot: Vector2 = _spot_for(_player.direction_to(group.position), merge_distance / 2.0)
		var neighbour: int = _first_near(spots, spot, merge_distance)
		if neighbour >= 0:
			marked[neighbour].count += group.count
		else:
			marked.append(group)
			spots.append(spot)
	for group: SleepingGroup in marked:
		var major: bool = group == groups[0] and not _fighting
		var glyph: Texture2D = enemy_glyphs[group.rank]
		_mark(group.position, glyph, &"hostile", major, str(group.count))


func _mark_destination(place: Vector2, glyph: Texture2D, colour: StringName, major: bool) -> void:
	if _in_sight(place):
		return
	var kilometres: float = snappedf(_player.distance_to(place) / 1000.0, 0.1)
	var others: PackedVector2Array = []
	for other: EdgeMarker in shown():
		others.append(other.position)
	var marker: EdgeMarker = _mark(place, glyph, colour, major, Numbers.compact(kilometres) + " km")
	for turn: float in sidesteps:
		var spot: Vector2 = _spot_for(marker.direction.rotated(turn), marker.clearance())
		if _first_near(others, spot, merge_distance) < 0:
			marker.place(spot, marker.direction)
			return


func _mark_awake(contacts: Array[HudContact]) -> void:
	var hostile: Color = HudStyle.colour(&"hostile")
	var flashing: Color = hostile.lerp(Color.WHITE, HudStyle.pulse(3.0) * 0.8)
	for contact: HudContact in contacts:
		var hiding: bool = contact.cloaked and not contact.attacking
		if not contact.awake or hiding or _in_sight(contact.position):
			continue
		var marker: EdgeMarker = _take()
		if contact.attacking:
			marker.dress(warning_glyph, flashing, warning_scale)
			marker.z_index = 1
		elif contact.rank == Ship.BOSS:
			marker.dress(enemy_glyphs[contact.rank], hostile, 1.0)
		else:
			marker.dress(null, hostile, 1.0)
		_aim(marker, contact.position)


func _mark(
	place: Vector2, glyph: Texture2D, colour: StringName, major: bool, text: String
) -> EdgeMarker:
	var marker: EdgeMarker = _take()
	var tint: Color = Color(HudStyle.colour(colour), 1.0 if major else minor_opacity)
	marker.dress(glyph, tint, 1.0 if major else minor_scale, text)
	marker.modulate.a = fight_opacity if _fighting else 1.0
	_aim(marker, place)
	return marker


func _take() -> EdgeMarker:
	if _used == _pool.size():
		_pool.append(marker_scene.instantiate())
		add_child(_pool[-1])
	var marker: EdgeMarker = _pool[_used]
	marker.z_index = 0
	marker.modulate.a = 1.0
	_used += 1
	return marker


func _aim(marker: EdgeMarker, place: Vector2) -> void:
	var direction: Vector2 = _player.direction_to(place)
	marker.place(_spot_for(direction, marker.clearance()), direction)


func _spot_for(direction: Vector2, clearance: float) -> Vector2:
	var origin: Vector2 = _to_screen * _player
	return origin + direction * _track.reach(origin, direction, clearance)


func _in_sight(place: Vector2) -> bool:
	return place.is_equal_approx(_player) or _track.shows(_to_screen * place)


func _panel_rects() -> Array[Rect2]:
	var rects: Array[Rect2] = []
	for panel: Control in get_tree().get_nodes_in_group(PANELS):
		if panel.is_visible_in_tree() and panel.get_global_rect().has_area():
			rects.append(panel.get_global_rect())
	return rects


static func _first_near(spots: PackedVector2Array, spot: Vector2, distance: float) -> int:
	for index: int in spots.size():
		if spots[index].distance_to(spot) < distance:
			return index
	return -1
