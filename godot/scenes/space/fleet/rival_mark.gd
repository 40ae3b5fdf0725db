extends DressingPart
## The diamond round each ship of the second side in a war.

## The mark is drawn for a hull of this radius.
const DRAWN_RADIUS: float = 24.0

@export var mark: Sprite2D


func _ready() -> void:
	visible = ship.is_rival() and ship.get_host() == null
	mark.scale *= dressing.radius / DRAWN_RADIUS


func pace() -> Pace:
	return Pace.CONDITION


func refresh() -> void:
	modulate.a = 1.0 - ship.get_cloak()
