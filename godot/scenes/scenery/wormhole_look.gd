class_name WormholeLook
extends Node2D
## The way to the next system. It is invisible while shut, and tears open.

@export var swirl: ShaderSheet
@export var fader: Fader


func setup(radius: float) -> void:
	swirl.radius = radius


func set_open(on: bool) -> void:
	fader.lit = on


func _on_fader_changed(level: float) -> void:
	swirl.visible = level > 0.0
