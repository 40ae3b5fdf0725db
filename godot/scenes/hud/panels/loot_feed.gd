class_name LootFeed
extends VBoxContainer
## The last few items collected or scrapped, the newest at the bottom.

@export var row_scene: PackedScene
@export var most_rows: int = 4


func add_item(kind: StringName, title: String, rarity: int) -> void:
	_add_row().show_item(kind, title, rarity)


func add_scrap(kind: StringName, title: String, rarity: int, credits: int) -> void:
	var row: LootFeedRow = _add_row()
	row.show_item(kind, title + "\n" + tr("Scrap: +%s") % Numbers.credits(credits), rarity)
	row.dim()


## The oldest rows give way.
func fit_into(height: float) -> void:
	var rows: Array[Node] = get_children()
	rows.reverse()
	HudColumn.show_within(rows, height, get_theme_constant(&"separation"))


func clear() -> void:
	for row: Node in get_children():
		row.free()


func _add_row() -> LootFeedRow:
	if get_child_count() >= most_rows:
		get_child(0).free()
	var row: LootFeedRow = row_scene.instantiate()
	add_child(row)
	return row
