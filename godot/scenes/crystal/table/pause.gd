class_name CrystalPause
extends Screen
## The crystal game's pause menu, beside its controls.

signal restart_chosen
signal leave_chosen


func _ready() -> void:
	%Restart.pressed.connect(restart_chosen.emit)
	%Leave.pressed.connect(_leave)
	%Symbols.set_pressed_no_signal(CrystalBall.shows_symbols())
	%Symbols.toggled.connect(func(on: bool) -> void: Options.set_flag(&"crystal_symbols", on))
	Options.device.changed.connect(refresh)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"crystal_pause"):
		dismiss()
	elif event.is_action_pressed(&"crystal_restart"):
		restart_chosen.emit()
	elif event.is_action_pressed(&"crystal_mute"):
		Audio.muted = not Audio.muted
	else:
		return
	get_viewport().set_input_as_handled()


func refresh() -> void:
	%KeyControls.visible = not Options.device.is_pad()
	%PadControls.visible = Options.device.is_pad()


func _leave() -> void:
	stack.remove(self)
	leave_chosen.emit()
