class_name WingmanLook
extends Node2D
## A companion's ship, in the Natives' green, with their name beneath it.

const USUAL: StringName = &"native_trader"
## A ship that has moved further than this in a tick has blinked, and must not be seen to slide.
const BLINK: float = 100.0

var look: StringName

var _hull: HullLook

@onready var _tag: NameTag = $Tag
@onready var _bubble: Node2D = $Bubble


## Takes the hull of that ship's scene. An enemy's is repainted, so that it is never taken for one.
func setup(id: StringName, looks: LookShelf) -> void:
	look = id
	_hull = HullLook.take_from(looks.make(USUAL if id.is_empty() else id))
	add_child(_hull)
	var is_brought: bool = PackAssets.picture("ships/" + id) != null
	_hull.set_allied(not is_brought and id not in [&"", USUAL, &"player"])
	_hull.set_outline(HudStyle.colour(&"native"))
	_hull.light_from_origin()
	_hull.set_lean(Graphics.is_low())
	_tag.position.y = _hull.radius * 1.4


func show_wingman(wingman: WingmanView, zoom: Vector2) -> void:
	var place: Transform2D = wingman.transform
	var has_blinked: bool = position.distance_to(place.origin) > BLINK
	visible = not wingman.away
	position = place.origin
	_hull.rotation = place.get_rotation()
	_hull.set_thrust(place.basis_xform_inv(wingman.thrust))
	_hull.set_damage(snappedf(1.0 - wingman.hull, 0.1))
	_hull.set_stunned(wingman.disabled)
	_bubble.visible = wingman.disabled
	_tag.show_name(wingman.title, zoom)
	_tag.show_hull(wingman.hull)
	if has_blinked:
		reset_physics_interpolation()
