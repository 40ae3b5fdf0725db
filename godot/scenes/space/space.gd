class_name Space
extends Node2D
## Shows a running game.

@export var simulation: Simulation
