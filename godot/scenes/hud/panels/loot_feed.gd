class_name LootFeed
extends VBoxContainer
## The last few items collected, the newest at the bottom.

@export var row_scene: PackedScene
@export var most_rows: int = 4


func add_item(kind: StringName, rarity: int) -> void:
	if get_child_count() >= most_rows:
		get_child(0).free()
	var row: LootFeedRow = row_scene.instantiate()
	add_child(row)
	row.show_item(kind, rarity)


func clear() -> void:
	for row: Node in get_children():
		row.free()
