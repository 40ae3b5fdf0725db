class_name CargoHold
extends VBoxContainer
## The grid of items that are aboard but not fitted.

signal sort_requested

const SLOT: PackedScene = preload("res://scenes/refit/inventory/item_slot.tscn")


func _ready() -> void:
	for slot: ItemSlot in RowList.fill(%Grid, SLOT, SlotAddress.CARGO_SLOTS):
		slot.address = SlotAddress.of(SlotAddress.CARGO, slot.get_index())
	%SortButton.pressed.connect(sort_requested.emit)


func show_status(status: GameStatus) -> void:
	%Count.text = "%d/%d" % [SlotAddress.CARGO_SLOTS - status.free_cargo, SlotAddress.CARGO_SLOTS]
	%Count.theme_type_variation = &"MutedLabel" if status.free_cargo > 0 else &"SmallBadLabel"
