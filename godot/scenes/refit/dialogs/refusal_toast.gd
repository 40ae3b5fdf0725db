class_name RefusalToast
extends PanelContainer
## Says, just above the mouse or the focus, why something could not be done.

@export var seconds: float = 1.8
@export var fade_seconds: float = 0.3
@export var rise: float = 40.0

var _fade: Tween


## Applies [param command], or says why it is refused.
func try(simulation: Simulation, command: GameCommand) -> bool:
	if simulation.can(command):
		hide()
		return simulation.apply(command)
	refuse(simulation.refusal(command))
	return false


func refuse(reason: String) -> void:
	Audio.play(&"ui_refuse")
	%Reason.text = reason
	show()
	reset_size()
	var focused: Control = Pointer.shown_focus(self)
	var at: Vector2 = (
		focused.get_global_rect().get_center() if focused else get_global_mouse_position()
	)
	var wanted: Vector2 = at - Vector2(size.x / 2.0, size.y + rise)
	global_position = wanted.clamp(Vector2.ZERO, get_viewport_rect().size - size)
	modulate.a = 1.0
	if _fade:
		_fade.kill()
	_fade = create_tween()
	_fade.tween_property(self, ^"modulate:a", 0.0, fade_seconds).set_delay(seconds)
	_fade.tween_callback(hide)
