class_name Prompt
extends Screen
## A message, or a question whose safe answer has the focus.

signal confirmed

@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _confirm: Button = %Confirm
@onready var _cancel: Button = %Cancel


func _ready() -> void:
	_confirm.pressed.connect(_on_confirm_pressed)


## With no [param verb] it is a message.
func word(title: String, text: String, verb: String) -> void:
	_title.text = title
	_text.text = text
	_confirm.text = verb
	_confirm.visible = not verb.is_empty()
	_cancel.text = tr("OK") if verb.is_empty() else tr("Cancel")


## For a question whose yes loses nothing.
func encourage() -> void:
	_confirm.theme_type_variation = &"PrimaryButton"


func _on_confirm_pressed() -> void:
	stack.remove(self)
	confirmed.emit()
