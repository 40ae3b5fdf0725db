extends DressingPart
## Shows each child while the ship has the status that the child is named after.

## The children are drawn for a hull that reaches this far.
const DRAWN_REACH: float = 32.0
## How far a hull reaches beyond its radius, as a share of it.
const REACH_SHARE: float = 1.35
const LARGEST_SIGN: float = 1.4

## These stop growing with the hull at [constant LARGEST_SIGN], or they would outshine a fight.
@export var signs: Array[Node2D] = []


func _ready() -> void:
	var growth: float = dressing.radius * REACH_SHARE / DRAWN_REACH
	for mark: Node2D in get_children():
		mark.scale *= minf(growth, LARGEST_SIGN) if mark in signs else growth


func pace() -> Pace:
	return Pace.CONDITION


func refresh() -> void:
	modulate.a = 1.0 - ship.get_cloak()
	for mark: Node2D in get_children():
		mark.visible = ship.get_stacks(mark.name) > 0
