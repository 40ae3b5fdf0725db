@abstract class_name DressingPart
extends Node2D
## One thing that a [ShipDressing], its parent, shows.

## When a part is refreshed, while its ship is in view.
enum Pace {
	## As [constant SIGNALS], and otherwise after every [constant Space.TICKS_A_GLANCE]th tick.
	STEADY,
	## After every tick while the ship is friendly or is signalling, and once more after that.
	SIGNALS,
	## When [method Ship.get_condition_stamp] changes.
	CONDITION,
}

@onready var dressing: ShipDressing = get_parent()
@onready var ship: Ship = dressing.ship

@abstract func refresh() -> void


func pace() -> Pace:
	return Pace.STEADY


## Called at first, and when the player's options change.
func apply_options() -> void:
	pass
