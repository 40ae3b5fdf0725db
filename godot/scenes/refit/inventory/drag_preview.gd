class_name DragPreview
extends Control
## The item under the pointer during a drag.


func show_item(item: ItemView, slot_size: Vector2) -> void:
	%Frame.theme_type_variation = RarityLook.frame(item)
	%Frame.custom_minimum_size = slot_size
	%Icon.texture = Icons.item(item.kind)
