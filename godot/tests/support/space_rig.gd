class_name SpaceRig
extends Node
## A [Space] and its [Simulation], with no HUD or menus.

const SPACE := preload("res://scenes/space/space.tscn")

var generator := SystemGenerator.new()
var simulation := Simulation.new()
var space: Space = SPACE.instantiate()


func _init() -> void:
	process_mode = PROCESS_MODE_PAUSABLE
	simulation.system_generator = generator
	space.simulation = simulation
	for part: Node in [generator, simulation, space]:
		add_child(part)


func start(level: int) -> void:
	generator.level = level
	simulation.start(&"")


func destroy_enemies() -> void:
	while not simulation.get_enemies().is_empty():
		simulation.get_enemies()[0].take_damage(1e12)
		simulation.advance(1)
