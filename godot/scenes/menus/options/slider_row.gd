class_name SliderRow
extends OptionRow
## A number, shown as a percentage.

## For an option that would move the slider from under the mouse.
@export var waits_for_release: bool = false

var _dragging: bool = false

@onready var _slider: HSlider = %Control
@onready var _value: Label = %Value


func more() -> void:
	Options.set_number(option, _defaults.get_number(option))


func _word(settings: GameSettings) -> String:
	return "%d%%" % roundi(settings.get_number(option) * 100.0)


func _bind() -> void:
	var limits: Vector2 = Options.settings.get_range(option)
	_slider.min_value = roundf(limits.x * 100.0)
	_slider.max_value = roundf(limits.y * 100.0)
	_slider.value_changed.connect(_on_moved.unbind(1))
	_slider.drag_started.connect(_set_dragging.bind(true))
	_slider.drag_ended.connect(_set_dragging.bind(false).unbind(1))


func _show_value() -> void:
	_slider.set_value_no_signal(Options.settings.get_number(option) * 100.0)
	_value.text = _word(Options.settings)


func _set_dragging(dragging: bool) -> void:
	_dragging = dragging
	if not dragging:
		_on_moved()


func _on_moved() -> void:
	_value.text = "%d%%" % _slider.value
	if not (_dragging and waits_for_release):
		Options.set_number(option, _slider.value / 100.0)
		Audio.play(&"ui_hover")
