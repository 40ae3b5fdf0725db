class_name OpeningLook
extends Node2D
## A round place that opens in the course of a system: the wormhole, or the Natives' safe zone.

@export var sheet: ShaderSheet
@export var fader: Fader


func setup(radius: float) -> void:
	sheet.radius = radius


func set_open(on: bool) -> void:
	fader.lit = on
