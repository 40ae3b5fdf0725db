extends DressingPart
## A soft dark patch under a ship, which keeps it readable over a planet, a star or a blast.

## The patch's radius is the hull's times this, plus the margin.
@export var size_share: float = 1.5
@export var margin: float = 22.0
@export var patch: Sprite2D


func _ready() -> void:
	patch.scale = Vector2.ONE * 2.0 * (dressing.radius * size_share + margin)
	patch.scale /= patch.texture.get_size()


func pace() -> Pace:
	return Pace.CONDITION


func refresh() -> void:
	if visible:
		modulate.a = 1.0 - ship.get_cloak()


func apply_options() -> void:
	visible = not Graphics.is_low()
	refresh()
