class_name Hud
extends CanvasLayer
## Shows a running game.

@export var simulation: Simulation
