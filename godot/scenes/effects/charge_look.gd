class_name ChargeLook
extends Node2D
## A shot being charged at a muzzle: a ring closes on a growing light, which flares when it is full.

@onready var _sight: Sprite2D = $Sight
@onready var _ring: Sprite2D = $Ring
@onready var _flare: Sprite2D = $Flare


func _ready() -> void:
	hide()


## Takes the charge, from 0 to 1.
func show_charge(share: float) -> void:
	visible = share > 0.0
	if not visible:
		return
	var full: bool = share >= 1.0
	_sight.scale = Vector2(share * 3.0, 0.16)
	_ring.scale = Vector2.ONE * lerpf(0.32, 0.11, share)
	_ring.rotation = share * PI
	_ring.self_modulate.a = sqrt(share)
	_flare.scale = Vector2.ONE * (0.24 * share + (0.2 * Graphics.flashes() if full else 0.0))
	_flare.rotation = PI / 4.0 if full else 0.0
