extends DressingPart
## A ship's shield bubble, and its guard or barrier.

## The bubble's radius is the hull's times this, plus the margin.
@export var bubble_share: float = 1.3
@export var bubble_margin: float = 10.0
@export var bubble: ShieldBubble
@export var guard: GuardArc

var _guard_radius: float = 0.0
var _shows_at_rest: bool = true


func _ready() -> void:
	bubble.setup(dressing.radius * bubble_share + bubble_margin, ship.is_hostile())
	dressing.shield_hit.connect(bubble.ripple)


func pace() -> Pace:
	return Pace.CONDITION


func refresh() -> void:
	var charge: float = ship.get_shield() if _shows_at_rest and not ship.is_shielded() else 0.0
	if charge > 0.0:
		charge *= (1.0 - ship.get_cloak()) / maxf(ship.get_max_shield(), 1.0)
	bubble.show_charge(charge)
	var guard_radius: float = 0.0 if ship.is_shielded() else ship.get_guard_radius()
	if guard_radius != _guard_radius:
		_guard_radius = guard_radius
		guard.set_raised(guard_radius > 0.0)
		if guard_radius > 0.0:
			guard.setup(guard_radius, ship.get_guard_arc(), ship.is_hostile())


## On Low an enemy's bubble shows only when it is hit. Its bar tells the rest.
func apply_options() -> void:
	_shows_at_rest = ship.is_player() or not Graphics.is_low()
	refresh()
