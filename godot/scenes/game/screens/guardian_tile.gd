class_name GuardianTile
extends VBoxContainer
## One guardian on the ending screen: its hull, its name and its system. One that this pilot never
## met stays dark.

const UNMET: Color = Color(0.2, 0.22, 0.3)

@export var looks: LookShelf

var _kind: StringName
var _met: bool = false

@onready var _stand: Control = $Stand


func show_guardian(guardian: Milestone, met: bool) -> void:
	_kind = guardian.id
	_met = met
	($Name as Label).text = guardian.title if _met else "—"
	($Stand/Level as Label).text = str(guardian.level)


## Loading the pictures takes a moment, so the tiles do it one by one.
func reveal(seconds: float) -> void:
	var hull: HullLook = HullLook.take_from(looks.make(_kind))
	hull.process_mode = PROCESS_MODE_DISABLED
	hull.rotation = -PI / 2.0
	_stand.add_child(hull)
	_stand.move_child(hull, 0)
	_fit(hull)
	hull.set_light_from(Vector2(-0.5, -0.6))
	for flame: Node in hull.find_children("*", "EngineFlame", true, false):
		(flame as EngineFlame).hide()
	hull.modulate = Color.WHITE if _met else UNMET
	create_tween().tween_property(self, ^"modulate:a", 1.0, seconds)


func _fit(hull: HullLook) -> void:
	var bounds: Rect2 = Rect2().grow(hull.radius)
	var to_stand: Transform2D = _stand.get_global_transform().affine_inverse()
	for picture: Sprite2D in hull.pictures():
		bounds = bounds.merge(to_stand * picture.global_transform * picture.get_rect())
	var room: Vector2 = _stand.custom_minimum_size
	hull.scale = Vector2.ONE * minf(room.x / bounds.size.x, room.y / bounds.size.y)
	hull.position = Vector2(size.x, room.y) / 2.0 - bounds.get_center() * hull.scale
