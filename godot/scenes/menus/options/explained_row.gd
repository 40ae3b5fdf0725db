class_name ExplainedRow
extends MarginContainer
## A line of the options. It is lit while the focus is in it, and the screen then explains it.

@export var title: String
## What it does, in English.
@export_multiline var text: String

## What takes the focus when the row is pointed at.
var control: Control

@onready var _title: Label = %Title


func _ready() -> void:
	_title.text = title
	get_viewport().gui_focus_changed.connect(queue_redraw.unbind(1))


func _draw() -> void:
	var focus: Control = get_viewport().gui_get_focus_owner()
	if focus != null and is_ancestor_of(focus):
		draw_style_box(get_theme_stylebox(&"selected", &"ItemList"), Rect2(Vector2.ZERO, size))


## A translated line to go under [member text].
func note() -> String:
	return ""


## In English, what [code]menu_more[/code] does here, or "".
func more_text() -> String:
	return ""


## Called at [code]menu_more[/code].
func more() -> void:
	pass


## The focus follows the mouse from [param area] to [param target], so only one line is ever lit.
func _lead_focus(area: Control, target: Control) -> void:
	area.gui_input.connect(_on_pointed_at.bind(target))


func _on_pointed_at(event: InputEvent, target: Control) -> void:
	if event is InputEventMouseMotion and Options.device.kind == InputDevice.Kind.MOUSE:
		target.grab_focus(true)
