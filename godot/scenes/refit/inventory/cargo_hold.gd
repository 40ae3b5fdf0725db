class_name CargoHold
extends VBoxContainer
## The grid of items that are aboard but not fitted.

signal sort_requested

const ROW: PackedScene = preload("res://scenes/refit/inventory/item_row.tscn")
const COLUMNS: int = 5
const LABELLED_COLUMNS: int = 2


func _ready() -> void:
	for row: ItemRow in RowList.fill(%Grid, ROW, SlotAddress.CARGO_SLOTS):
		row.slot.address = SlotAddress.of(SlotAddress.CARGO, row.get_index())
	%SortButton.pressed.connect(sort_requested.emit)


func arrange(is_roomy: bool) -> void:
	%Grid.columns = LABELLED_COLUMNS if is_roomy else COLUMNS
	size_flags_horizontal = SIZE_EXPAND_FILL if is_roomy else SIZE_FILL
	%Grid.size_flags_vertical = size_flags_horizontal
	for row: ItemRow in %Grid.get_children():
		row.is_labelled = is_roomy


func show_status(status: GameStatus) -> void:
	%Count.text = "%d/%d" % [SlotAddress.CARGO_SLOTS - status.free_cargo, SlotAddress.CARGO_SLOTS]
	%Count.theme_type_variation = &"MutedLabel" if status.free_cargo > 0 else &"SmallBadLabel"
