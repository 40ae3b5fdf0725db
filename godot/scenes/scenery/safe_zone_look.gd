class_name SafeZoneLook
extends Node2D
## The perimeter round the Natives' station. It lights up once the system is clear.

@export var perimeter: ShaderSheet
@export var fader: Fader


func setup(radius: float) -> void:
	perimeter.radius = radius


func set_open(on: bool) -> void:
	fader.lit = on
