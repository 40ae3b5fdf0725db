class_name TetherLook
extends Node2D
## A healer's beam, from this node to the ship that it mends.

## Wide enough for the braid's sway and glow.
const STRIP_WIDTH: float = 40.0

@onready var _strip: LightStrip = $Strip
@onready var _far_end: Node2D = $FarEnd


func _ready() -> void:
	hide()


## Call this each tick, since both ends move.
func link(global_target: Vector2) -> void:
	show()
	var target: Vector2 = to_local(global_target)
	_far_end.position = target
	_strip.rotation = target.angle()
	_strip.stretch(target.length(), STRIP_WIDTH)
