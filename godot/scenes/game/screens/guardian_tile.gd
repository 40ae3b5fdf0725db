class_name GuardianTile
extends VBoxContainer
## One guardian on the ending screen: its hull, its name and its system. One that this pilot never
## destroyed stays dark.

## The hull's radius on the tile.
const RADIUS: float = 22.0
const UNBEATEN: Color = Color(0.2, 0.22, 0.3)

@export var looks: LookShelf

var _kind: StringName
var _beaten: bool = false

@onready var _stand: Control = $Stand


func show_guardian(guardian: GuardianRecord) -> void:
	_kind = guardian.kind
	_beaten = guardian.beaten
	($Name as Label).text = guardian.title if _beaten else "—"
	($Stand/Level as Label).text = str(guardian.level)


## Loading the pictures takes a moment, so the tiles do it one by one.
func reveal(seconds: float) -> void:
	var hull: HullLook = HullLook.take_from(looks.make(_kind))
	hull.process_mode = PROCESS_MODE_DISABLED
	hull.rotation = -PI / 2.0
	hull.scale = Vector2.ONE * RADIUS / hull.radius
	hull.position = Vector2(custom_minimum_size.x, _stand.custom_minimum_size.y) / 2.0
	_stand.add_child(hull)
	_stand.move_child(hull, 0)
	hull.set_light_from(Vector2(-0.5, -0.6))
	for flame: Node in hull.find_children("*", "EngineFlame", true, false):
		(flame as EngineFlame).hide()
	hull.modulate = Color.WHITE if _beaten else UNBEATEN
	create_tween().tween_property(self, ^"modulate:a", 1.0, seconds)
