class_name SwarmView
extends Node2D
## The Swarm's part of [Space]. Each child does one job, and finds what it needs here.

@export var effects: Effects
@export var camera: ChaseCamera

var space: Space:
	get:
		return owner as Space
var simulation: Simulation:
	get:
		return space.simulation
