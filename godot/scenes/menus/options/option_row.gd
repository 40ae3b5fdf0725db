class_name OptionRow
extends HBoxContainer
## One line of the options: a name, and a control that a subclass ties to [member option].

## Its name in [GameSettings].
@export var option: StringName
@export var title: String

@onready var control: Control = %Control
@onready var _title: Label = %Title


func _ready() -> void:
	_title.text = title
	var accent: Color = get_theme_color(&"accent", &"Palette")
	control.focus_entered.connect(_title.add_theme_color_override.bind(&"font_color", accent))
	control.focus_exited.connect(_title.remove_theme_color_override.bind(&"font_color"))
	Options.changed.connect(_show_value)
	_bind()
	_show_value()


func _bind() -> void:
	pass


func _show_value() -> void:
	pass
