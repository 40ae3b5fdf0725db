class_name ItemRow
extends HBoxContainer
## A slot, with a label where there is room for one.

var is_labelled: bool = true:
	set(value):
		is_labelled = value
		slot.label.visible = value
		size_flags_horizontal = SIZE_EXPAND_FILL if value else SIZE_FILL

@onready var slot: ItemSlot = $Slot
