class_name Rows
## Keeps a container's repeated children in step with a list.


## Shows [param count] instances of [param scene] in [param box], reusing those that it has.
static func fill(box: Node, scene: PackedScene, count: int) -> Array[Node]:
	while box.get_child_count() < count:
		box.add_child(scene.instantiate())
	for row: Control in box.get_children():
		row.visible = row.get_index() < count
	return box.get_children().slice(0, count)
