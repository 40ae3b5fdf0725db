class_name DropTarget
extends PanelContainer
## A place to drop an item. The simulation decides what may be dropped on it.

signal dropped(from: SlotAddress)

var simulation: Simulation
var address: SlotAddress


func _can_drop_data(_at: Vector2, data: Variant) -> bool:
	return data is SlotAddress and simulation.can_move(data, address)


func _drop_data(_at: Vector2, data: Variant) -> void:
	dropped.emit(data)


## Lights up if it accepts the item dragged from [param held], which is null between drags.
func show_drag(held: ItemSlot, _pointed_at: bool) -> void:
	%Lit.visible = accepts(held)


func accepts(held: ItemSlot) -> bool:
	return held != null and simulation.can_move(held.address, address)


## Where the mouse points at it.
func reach() -> Rect2:
	return get_global_rect()


func is_lit() -> bool:
	return %Lit.visible
