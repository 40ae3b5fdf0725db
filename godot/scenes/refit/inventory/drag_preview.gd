class_name DragPreview
extends Control
## The item in hand. The engine keeps it under the mouse; while the focus shows, it follows that.

## Where it hangs from the centre of the focused control, which it leaves in sight.
@export var hang: Vector2 = Vector2(22.0, -22.0)

var _placed: bool = false


func _process(delta: float) -> void:
	var focused: Control = Pointer.shown_focus(self)
	if focused:
		var place: Vector2 = focused.get_global_rect().get_center() + hang
		global_position = place.lerp(global_position, pow(Pointer.LAG, delta) if _placed else 0.0)
	_placed = true


func show_item(item: ItemView, slot_size: Vector2) -> void:
	%Frame.theme_type_variation = RarityLook.frame(item)
	%Frame.custom_minimum_size = slot_size
	%Icon.texture = Icons.item(item.kind)
