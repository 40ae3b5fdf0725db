extends Node
## A game in progress.

@onready var simulation: Simulation = $Simulation


func _ready() -> void:
	simulation.start(&"")
