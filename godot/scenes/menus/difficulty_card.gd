class_name DifficultyCard
extends MarginContainer
## One difficulty, as a large toggle button.

@onready var button: Button = %Button
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _marks: Container = %Marks
@onready var _tick: Label = %Tick


func _ready() -> void:
	button.toggled.connect(_tick.set_visible)


## [param threat] is how many of its marks are lit.
func show_entry(entry: Entry, threat: int) -> void:
	_title.text = entry.title
	_text.text = entry.text
	for mark: Control in _marks.get_children():
		mark.self_modulate.a = 1.0 if mark.get_index() < threat else 0.15
