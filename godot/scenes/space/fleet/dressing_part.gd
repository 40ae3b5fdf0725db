@abstract class_name DressingPart
extends Node2D
## One thing that a [ShipDressing], its parent, shows.

@onready var dressing: ShipDressing = get_parent()
@onready var ship: Ship = dressing.ship

## Called while the ship is in view, when what it shows may have changed; see [method shows_action].
@abstract func refresh() -> void


## If so, it is refreshed after every tick while the ship is the player's or is signalling, and once
## more after that. If not, it is refreshed when [method Ship.get_condition_stamp] changes.
func shows_action() -> bool:
	return true


## Called at first, and when the player's options change.
func apply_options() -> void:
	pass
