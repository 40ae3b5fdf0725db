@tool
extends EditorDebuggerPlugin
## Starts the game again when its restart key asks for that over the debugger's connection.

const Request: GDScript = preload("restart_request.gd")


func _has_capture(capture: String) -> bool:
	return capture == Request.CHANNEL


func _capture(message: String, data: Array, _session_id: int) -> bool:
	if message != Request.MESSAGE:
		return false
	_next_frame(_stop_and_play.bind(data[0]))
	return true


func _stop_and_play(scene: String) -> void:
	EditorInterface.stop_playing_scene()
	_next_frame(EditorInterface.play_custom_scene.bind(scene))


## The editor can hang if a step runs in a deferred call, and a hot reload would cancel an await.
func _next_frame(step: Callable) -> void:
	(Engine.get_main_loop() as SceneTree).process_frame.connect(step, CONNECT_ONE_SHOT)
