extends OptionRow
## An option that is on or off.

@onready var _switch: CheckButton = %Control


func more() -> void:
	Options.set_flag(option, _defaults.get_flag(option))


func _word(settings: GameSettings) -> String:
	return tr("On") if settings.get_flag(option) else tr("Off")


func _bind() -> void:
	_switch.toggled.connect(func(on: bool) -> void: Options.set_flag(option, on))
	_switch.gui_input.connect(_on_switch_input)


func _show_value() -> void:
	_switch.set_pressed_no_signal(Options.settings.get_flag(option))
	_switch.text = _word(Options.settings)


func _on_switch_input(event: InputEvent) -> void:
	var way: int = Stepper.way_of(event)
	if way != 0:
		_switch.accept_event()
		_switch.button_pressed = way > 0
