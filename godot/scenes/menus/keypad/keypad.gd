class_name Keypad
extends Screen
## Lets a pad type a seed or a code.

signal entered(text: String)

@export var key_scene: PackedScene

## Turns what a key would make of the text into what is shown.
var _tidy: Callable

@onready var typed: LineEdit = %Typed
@onready var _done: Button = %Done


func _ready() -> void:
	(%Erase as Button).pressed.connect(_erase)
	_done.pressed.connect(_finish)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"menu_more"):
		get_viewport().set_input_as_handled()
		_erase()


## Whether [param event], which a text field has heard, asks for a keypad.
static func is_wanted(event: InputEvent) -> bool:
	return event is InputEventJoypadButton and event.is_action_pressed(&"ui_accept")


## Makes a key for each of [param signs]. Those that fill no row stand between Erase and OK.
func lay_out(title: String, signs: String, columns: int, tidy: Callable) -> void:
	(%Title as Label).text = title
	_tidy = tidy
	var keys: GridContainer = %Keys
	keys.columns = columns
	for index: int in signs.length():
		var is_spare: bool = index >= signs.length() - signs.length() % columns
		var key: Button = RowList.add(%Last if is_spare else keys, key_scene, "Key" + signs[index])
		key.text = signs[index]
		key.pressed.connect(_type.bind(key.text))
	_done.move_to_front()
	var middle_row: int = floori(keys.get_child_count() / 2.0 / columns)
	first_focus = keys.get_child(middle_row * columns + floori(columns / 2.0))


func _type(letter: String) -> void:
	typed.text = _tidy.call(typed.text + letter)


func _erase() -> void:
	typed.text = _tidy.call(typed.text.left(-1))


func _finish() -> void:
	stack.remove(self)
	entered.emit(typed.text)
