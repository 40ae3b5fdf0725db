class_name ShaderWarmUp
extends Node2D
## Draws its children, too small to see, for the first few frames that it is visible.
## The Compatibility renderer compiles a shader when it first draws with it, which would
## otherwise stall the first fight. Each child is of the node type that uses its shader in play.

## The warm-up is about to draw at this point, which is on screen.
signal started(at: Vector2)

const FRAMES: int = 4

var _frames_left: int = FRAMES


func _process(_delta: float) -> void:
	if not is_visible_in_tree():
		return
	# Anything off screen would be culled before it is drawn.
	global_position = get_canvas_transform().affine_inverse() * get_viewport_rect().get_center()
	if _frames_left == FRAMES:
		started.emit(position)
	_frames_left -= 1
	if _frames_left == 0:
		hide()
		process_mode = PROCESS_MODE_DISABLED
