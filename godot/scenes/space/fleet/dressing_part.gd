@abstract class_name DressingPart
extends Node2D
## One thing that a [ShipDressing], its parent, shows.

@onready var dressing: ShipDressing = get_parent()
@onready var ship: Ship = dressing.ship

## Called while the ship is in view: after every tick if it is the player's or is signalling, and
## otherwise after every [constant Space.TICKS_A_GLANCE]th.
@abstract func refresh() -> void


## Called at first, and when the player's options change.
func apply_options() -> void:
	pass
