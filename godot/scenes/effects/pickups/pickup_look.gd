class_name PickupLook
extends Node2D
## Something to collect. Its pictures bob, sway and glint by pickup.gdshader, with no script.


## Only the look of an item has anything to show: see [ItemPickupLook].
func show_item(_icon: Texture2D, _rarity: int) -> void:
	pass
