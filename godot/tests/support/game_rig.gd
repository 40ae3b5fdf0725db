@abstract class_name GameRig
extends Node
## A [Simulation] and its generator, outside the game scene. A subclass gives its ships nodes.

var generator := SystemGenerator.new()
var simulation := Simulation.new()


func _init() -> void:
	process_mode = PROCESS_MODE_PAUSABLE
	simulation.system_generator = generator
	add_child(generator)
	add_child(simulation)


## Begins a new game, with a pilot and gear of that level.
func start(level := 1) -> Simulation:
	generator.level = level
	simulation.start(&"")
	return simulation
