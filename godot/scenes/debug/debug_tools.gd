class_name DebugTools
extends CanvasLayer
## The developers' two keys. The overlay exists only while it is shown.

const OVERLAY_KEY: Key = KEY_F3
const RESTART_KEY: Key = KEY_F6

@export var overlay_scene: PackedScene

var simulation: Simulation
var overlay: DebugOverlay

@onready var restart: DebugRestart = %Restart


func _shortcut_input(event: InputEvent) -> void:
	var key: InputEventKey = event as InputEventKey
	if key == null or not key.pressed or key.echo:
		return
	match key.get_physical_keycode_with_modifiers():
		OVERLAY_KEY:
			_toggle_overlay()
		RESTART_KEY:
			restart.begin(simulation)
		_:
			return
	get_viewport().set_input_as_handled()


func _toggle_overlay() -> void:
	if overlay != null:
		overlay.queue_free()
		overlay = null
		return
	overlay = overlay_scene.instantiate()
	overlay.simulation = simulation
	add_child(overlay)
