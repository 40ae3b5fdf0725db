extends DressingPart
## Shows each child while the ship has the status that the child is named after.

## The children are drawn for a hull that reaches this far.
const DRAWN_REACH: float = 32.0
## How far a hull reaches beyond its radius, as a share of it.
const REACH_SHARE: float = 1.35


func _ready() -> void:
	scale = Vector2.ONE * dressing.radius * REACH_SHARE / DRAWN_REACH


func pace() -> Pace:
	return Pace.CONDITION


func refresh() -> void:
	modulate.a = 1.0 - ship.get_cloak()
	for mark: Node2D in get_children():
		mark.visible = ship.get_stacks(mark.name) > 0
