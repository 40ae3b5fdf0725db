class_name OptionRow
extends ExplainedRow
## One option: a name, and a control that a subclass ties to [member option].

## Its name in [GameSettings].
@export var option: StringName

var _defaults: GameSettings = GameSettings.new()


func _ready() -> void:
	super()
	control = %Control
	_lead_focus(self, control)
	_lead_focus(control, control)
	Options.changed.connect(_show_value)
	_bind()
	_show_value()


func note() -> String:
	return tr("Default: %s") % _word(_defaults)


func more_text() -> String:
	return "Default"


## This option's value in [param _settings], translated.
func _word(_settings: GameSettings) -> String:
	return ""


func _bind() -> void:
	pass


func _show_value() -> void:
	pass
