class_name SaveNameDialog
extends Screen
## Asks for a save's name. It may be left empty, so a pad needs no typing.

signal named(save_name: String)

@onready var _title: Label = %Title
@onready var _field: LineEdit = %Name
@onready var _fault: Label = %Fault
@onready var _confirm: Button = %Confirm


func _ready() -> void:
	_field.text_changed.connect(_judge)
	_field.text_submitted.connect(_submit.unbind(1))
	_field.gui_input.connect(_on_field_input)
	_confirm.pressed.connect(_submit)
	first_focus = (_confirm as Control) if Options.device.is_pad() else _field


## Offers the name of [param save], which may be an empty slot's.
func word(title: String, verb: String, save: SaveInfo) -> void:
	_title.text = title
	_confirm.text = verb
	_field.text = save.name
	_field.placeholder_text = tr("Save %d") % save.slot


func _judge(text: String) -> void:
	_fault.text = SaveStore.name_fault(text)
	_confirm.disabled = not _fault.text.is_empty()


func _submit() -> void:
	if not _confirm.disabled:
		stack.remove(self)
		named.emit(_field.text)


# The field would spend the first Esc on ending the edit.
func _on_field_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		accept_event()
		dismiss()
