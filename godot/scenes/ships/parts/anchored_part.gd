class_name AnchoredPart
extends Node2D
## A part that keeps its bearing in the world while the ship turns, such as a turret's base.


func _init() -> void:
	# After whatever turns the ship in the same tick.
	process_physics_priority = 100


func _physics_process(_delta: float) -> void:
	global_rotation = 0.0
