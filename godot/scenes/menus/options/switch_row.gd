extends OptionRow
## An option that is on or off.

@onready var _switch: CheckButton = %Control


func _bind() -> void:
	_switch.toggled.connect(func(on: bool) -> void: Options.set_flag(option, on))


func _show_value() -> void:
	_switch.set_pressed_no_signal(Options.settings.get_flag(option))
