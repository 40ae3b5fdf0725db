class_name FaultScreen
extends Control
## Lists what is wrong with the content, in place of a game that cannot start.

signal exit_chosen

@onready var _faults: RichTextLabel = %Faults
@onready var _copy: Button = %Copy
@onready var _exit: Button = %Exit


func _ready() -> void:
	_copy.pressed.connect(func() -> void: DisplayServer.clipboard_set(_faults.text))
	_exit.pressed.connect(exit_chosen.emit)
	_exit.grab_focus()


func show_faults(faults: String) -> void:
	_faults.text = faults
