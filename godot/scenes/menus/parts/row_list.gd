class_name RowList
extends RefCounted
## Fills a container with instances of a small scene.


static func clear(container: Node) -> void:
	for row: Node in container.get_children():
		container.remove_child(row)
		row.queue_free()


static func add(container: Node, scene: PackedScene, row_name: String) -> Node:
	var row: Node = scene.instantiate()
	row.name = row_name
	container.add_child(row, true)
	return row
