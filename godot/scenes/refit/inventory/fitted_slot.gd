class_name FittedSlot
extends ItemSlot
## A weapon or module slot, marked with the button or key that uses it.

@export var holds_weapon: bool
@export var index: int


func _ready() -> void:
	super()
	address = SlotAddress.of(SlotAddress.WEAPON if holds_weapon else SlotAddress.MODULE, index)
	(%Cap as InputCap).action = ("fire_%d" if holds_weapon else "module_%d") % (index + 1)
