class_name PowerUpLook
extends Node2D
## A power-up with its name, inside a ring that runs down until it fades.

## With less than this left it dims in pulses.
@export var fading_seconds: float = 3.0

var _kind: StringName

@onready var _icon: Sprite2D = $Icon
@onready var _ring: ShaderSheet = $Ring
@onready var _title: Label = $Name/Body/Title


func present(power_up: PowerUpView) -> void:
	if power_up.position != position:
		position = power_up.position
		reset_physics_interpolation()
	if power_up.kind != _kind:
		_kind = power_up.kind
		_icon.texture = Icons.power_up(_kind)
		_title.text = "power_up.%s" % _kind
	_ring.put(&"progress", power_up.share_left)
	var is_fading: bool = power_up.seconds_left < fading_seconds
	modulate.a = lerpf(0.35, 1.0, HudStyle.pulse(3.0)) if is_fading else 1.0
