class_name StationLook
extends Node2D
## The Natives' station: a crystal-set hub in a turning ring, with docking lights.

@export var ring_turns_per_second: float = 0.015

@export_group("Parts")
@export var hub: Sprite2D
@export var ring: Sprite2D
@export var docking_lights: Fader


func _process(delta: float) -> void:
	ring.rotate(TAU * ring_turns_per_second * delta)


func setup(to_star: Vector2) -> void:
	for part: Sprite2D in [hub, ring]:
		(part.material as ShaderMaterial).set_shader_parameter(&"to_star", to_star)


func set_open(on: bool) -> void:
	docking_lights.lit = on
