class_name SeedKeypad
extends Screen
## Lets a pad type a seed.

signal entered(text: String)

@onready var _digits: LineEdit = %Digits
@onready var _done: Button = %Done


func _ready() -> void:
	for key: Button in (%Keys as Node).find_children("Digit*"):
		key.pressed.connect(_type.bind(key.text))
	(%Erase as Button).pressed.connect(_erase)
	_done.pressed.connect(_finish)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"menu_more"):
		get_viewport().set_input_as_handled()
		_erase()


func begin_with(text: String) -> void:
	_digits.text = text if Seeds.is_valid(text) else ""


func _type(digit: String) -> void:
	if Seeds.is_valid(_digits.text + digit):
		_digits.text += digit


func _erase() -> void:
	_digits.text = _digits.text.left(-1)


func _finish() -> void:
	stack.remove(self)
	entered.emit(_digits.text)
