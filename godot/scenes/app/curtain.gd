class_name Curtain
extends CanvasLayer
## Fades through black, over everything, to hide a change of scene or of system.

const CLOSE_SECONDS: float = 0.16
const OPEN_SECONDS: float = 0.45
const QUICK_SECONDS: float = 0.18
## A new scene bakes its pictures and compiles its shaders in its first frames.
const DARK_FRAMES: int = 3
## A stalled frame must not swallow the whole fade.
const LONGEST_STEP: float = 0.1

var _action: Callable
var _is_slow: bool = false
var _closing: bool = false
var _dark_frames: int = 0
var _open_seconds: float = OPEN_SECONDS

@onready var _black: ColorRect = $Black
@onready var _caption: Label = $Caption


func _process(delta: float) -> void:
	var step: float = minf(delta / Engine.time_scale, LONGEST_STEP)
	if _closing and _black.color.a == 1.0:
		# Only now, so that the frame which stays up while it works is a black one.
		_act()
	elif _closing:
		_black.color.a = move_toward(_black.color.a, 1.0, step / CLOSE_SECONDS)
		_caption.visible = _is_slow and _black.color.a == 1.0
	elif _dark_frames > 0:
		_dark_frames -= 1
	else:
		_caption.hide()
		_black.color.a = move_toward(_black.color.a, 0.0, step / _open_seconds)
		_set_active(_black.color.a > 0.0)


## Fades to black, calls [param action], and fades back. Input is off until the call.
## If [param is_slow], the dark has a caption.
func pass_through(action: Callable, is_slow: bool = false) -> void:
	_is_slow = is_slow
	_action = action
	_closing = true
	get_viewport().gui_disable_input = true
	_set_active(true)


## Cuts to black and fades back.
func reveal(seconds: float = OPEN_SECONDS) -> void:
	_black.color.a = 1.0
	_dark_frames = DARK_FRAMES
	_open_seconds = seconds
	_set_active(true)


func is_open() -> bool:
	return not visible


## Whether nothing shows through it.
func is_dark() -> bool:
	return visible and _black.color.a == 1.0


func _act() -> void:
	_closing = false
	get_viewport().gui_disable_input = false
	reveal()
	if _action.is_valid():
		_action.call()


func _set_active(active: bool) -> void:
	visible = active
	set_process(active)
