extends Node
## Waits in each frame for a mix that is under way. Godot 4.6.3 frees a sound's old volumes two
## frames after they change, without asking its mixer. Where frames wait for no clock, a mixer that
## has lost its core for a moment reads them too late, and the engine crashes.


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func _process(_delta: float) -> void:
	AudioServer.lock()
	AudioServer.unlock()
