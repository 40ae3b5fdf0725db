class_name WorldClock
extends Node
## The time that the world's shaders run on. Unlike their TIME, it stops with the game.

## Shaders lose precision as it grows, so it starts again, as their own TIME does.
const LONGEST_SECONDS: float = 3600.0
## Tells shaders to go by their own TIME.
const NO_GAME: float = -1.0

var seconds: float = 0.0:
	set(value):
		seconds = value
		RenderingServer.global_shader_parameter_set(&"world_time", seconds)


func _enter_tree() -> void:
	seconds = 0.0


func _exit_tree() -> void:
	seconds = NO_GAME


func _process(delta: float) -> void:
	seconds = fmod(seconds + delta, LONGEST_SECONDS)
