class_name PickupLook
extends Node2D
## Something to collect. It bobs, sways and glints, out of step with its neighbours.

@export var bob_pixels: float = 2.0
@export var sway_radians: float = 0.3
@export var cycle_seconds: float = 2.2

var _phase: float = randf() * TAU

@onready var _body: Node2D = $Body
@onready var _glint: Sprite2D = $Body/Glint


func _process(delta: float) -> void:
	_phase += delta * TAU / cycle_seconds
	_body.position.y = sin(_phase) * bob_pixels
	_body.rotation = sin(_phase * 0.7) * sway_radians
	_glint.modulate.a = smoothstep(0.8, 1.0, sin(_phase * 1.3))


## Only the look of an item has anything to show: see [ItemPickupLook].
func show_item(_icon: Texture2D, _rarity: int) -> void:
	pass
