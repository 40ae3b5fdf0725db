class_name RowList
extends RefCounted
## Fills a container with instances of a small scene.


static func clear(container: Node) -> void:
	for row: Node in container.get_children():
		discard(row)


## Takes [param row] out at once, so that it no longer counts among its container's children.
static func discard(row: Node) -> void:
	row.get_parent().remove_child(row)
	row.queue_free()


static func add(container: Node, scene: PackedScene, row_name: String) -> Node:
	var row: Node = scene.instantiate()
	row.name = row_name
	container.add_child(row, true)
	return row


## Shows [param count] rows, reusing those that it has. [param adopt] is called with each new one.
static func fill(
	container: Node, scene: PackedScene, count: int, adopt: Callable = Callable()
) -> Array[Node]:
	while container.get_child_count() < count:
		container.add_child(scene.instantiate())
		if adopt.is_valid():
			adopt.call(container.get_child(-1))
	for row: CanvasItem in container.get_children():
		row.visible = row.get_index() < count
	return container.get_children().slice(0, count)
