class_name LateVista
extends Control
## Brings the title's vista in once the menu is up. Its pictures are baked on the spot, which can
## take a weak machine seconds, and the menu should not wait for that.

@export var fade_seconds: float = 0.7

var _menu_drawn: bool = false
var _dark_frames: int = Curtain.DARK_FRAMES

@onready var _placeholder: InstancePlaceholder = $Backdrop
@onready var _veil: ColorRect = $Veil


func _process(delta: float) -> void:
	if _placeholder != null:
		if _menu_drawn:
			_placeholder.create_instance(true)
			_placeholder = null
		_menu_drawn = Session.curtain.is_open()
	elif _dark_frames > 0:
		_dark_frames -= 1
	else:
		var step: float = minf(delta, Curtain.LONGEST_STEP) / fade_seconds
		_veil.color.a = move_toward(_veil.color.a, 0.0, step)
		_veil.visible = _veil.color.a > 0.0
		set_process(_veil.visible)


func is_shown() -> bool:
	return not _veil.visible
