class_name SpaceRig
extends GameRig
## A [Space] and its [Simulation], with no HUD or menus.

const SPACE := preload("res://scenes/space/space.tscn")

var space: Space = SPACE.instantiate()


func _init() -> void:
	super()
	space.simulation = simulation
	add_child(space)
