@abstract class_name DressingPart
extends Node2D
## One thing that a [ShipDressing], its parent, shows.

@onready var dressing: ShipDressing = get_parent()
@onready var ship: Ship = dressing.ship

## Called after each tick that the ship spends in view.
@abstract func refresh() -> void
