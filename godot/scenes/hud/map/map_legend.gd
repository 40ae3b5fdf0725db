class_name MapLegend
extends VBoxContainer
## A row for each kind of thing on the map: how far it is, or how many there are and how far the
## nearest is.

## The most important first.
const KINDS: Array[StringName] = [
	&"player",
	&"goal",
	&"natives",
	&"wormhole",
	&"story",
	&"hive",
	&"boss",
	&"elite",
	&"enemy",
	&"find",
	&"item",
	&"hazard",
	&"star",
	&"planet",
]

@export var row_scene: PackedScene


## [param notes] are in the order of [constant KINDS].
func show_notes(notes: Array[MapNote], ship: Vector2) -> void:
	var names: Dictionary[StringName, String] = _names()
	var groups: Dictionary[StringName, Array] = {}
	for note: MapNote in notes:
		if note.kind in names:
			groups.get_or_add(note.kind, []).append(note)
	for row: Node in RowList.fill(self, row_scene, groups.size()):
		var group: Array = groups.values()[row.get_index()]
		var nearest: MapNote = group[0]
		for note: MapNote in group:
			if note.place.distance_to(ship) < nearest.place.distance_to(ship):
				nearest = note
		var glyph: TextureRect = row.get_node(^"Glyph")
		glyph.texture = nearest.glyph
		glyph.self_modulate = Color(nearest.colour, 1.0)
		var count: String = " ×%d" % group.size() if group.size() > 1 else ""
		(row.get_node(^"Name") as Label).text = names[nearest.kind] + count
		var distance: String = HudStyle.distance(snappedf(nearest.place.distance_to(ship), 100.0))
		(row.get_node(^"Distance") as Label).text = "" if nearest.kind == &"player" else distance


## The star and the planets need no row.
func _names() -> Dictionary[StringName, String]:
	return {
		&"player": tr("Your ship"),
		&"goal": tr("Goal"),
		&"natives": tr("The Natives"),
		&"wormhole": tr("Wormhole"),
		&"story": tr("Place in the story"),
		&"hive": tr("Hive"),
		&"boss": tr("Boss"),
		&"elite": tr("Elite enemy"),
		&"enemy": tr("Enemy"),
		&"find": tr("Find"),
		&"item": tr("Dropped item"),
		&"hazard": tr("Hazard"),
	}
