extends DressingPart
## An ally's green, so that it is never taken for an enemy, and the name of a wingman or a ward
## beneath it. A ward's bar is wide, and shows even when it is full.

@export var tag: NameTag
@export var bubble: Node2D


func _ready() -> void:
	var is_brought: bool = Session.packs.picture("ships/" + ship.kind) != null
	dressing.hull.set_allied(not (is_brought or dressing.hull.drawn_friendly))
	tag.position.y = dressing.radius * 1.4
	if ship.get_purpose() == &"ward":
		tag.keep_bar(Vector2(dressing.radius * 2.0, 9.0))


func refresh() -> void:
	global_rotation = 0.0
	bubble.visible = ship.is_disabled()
	tag.show_name(ship.get_title(), dressing.camera.zoom if dressing.camera else Vector2.ONE)
	tag.show_hull(ship.get_hull() / ship.get_max_hull())
