extends OptionRow
## One of a few named values.

@export var values: Array[StringName] = []
## The English name of each of [member values].
@export var item_texts: PackedStringArray

@onready var _stepper: Stepper = %Control


func more() -> void:
	Options.set_choice(option, _defaults.get_choice(option))


func _word(settings: GameSettings) -> String:
	return tr(item_texts[_index_in(settings)])


func _bind() -> void:
	_stepper.stepped.connect(_step)


func _show_value() -> void:
	_stepper.show_item(_word(Options.settings), _index_in(Options.settings), values.size())


func _step(by: int) -> void:
	Options.set_choice(option, values[posmod(_index_in(Options.settings) + by, values.size())])


func _index_in(settings: GameSettings) -> int:
	return values.find(settings.get_choice(option))
