extends OptionRow
## One of a few named values.

@export var values: Array[StringName] = []
## The English name of each of [member values].
@export var item_texts: PackedStringArray = []

@onready var _list: OptionButton = %Control


func _bind() -> void:
	for text: String in item_texts:
		_list.add_item(text)
	_list.item_selected.connect(func(index: int) -> void: Options.set_choice(option, values[index]))


func _show_value() -> void:
	_list.select(values.find(Options.settings.get_choice(option)))
