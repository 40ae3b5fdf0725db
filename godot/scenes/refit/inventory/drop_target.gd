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


## Lights up if it accepts the item dragged from [param from], which is null between drags.
func show_drag(from: SlotAddress) -> void:
	%Lit.visible = from != null and simulation.can_move(from, address)


func is_lit() -> bool:
	return %Lit.visible
