@tool
extends HBoxContainer
## One of the content's values in the Inspector. Godot's own rows explain only the properties that
## a class always has, and cannot add or remove one.

const ContentEdits := preload("content_edits.gd")
const LINE_LETTERS: int = 70

var property: String
## An EditorSpinSlider, a CheckBox, a LineEdit or a MenuButton.
var input: Control
## Null if the file needs this value.
var remover: Button

var _subject: Node
var _field: ContentField


func _init(subject: Node, path: String, range_text: String) -> void:
	_subject = subject
	property = path
	_field = subject.call(&"get_field", property)
	tooltip_text = _wrapped(_field.help)
	var label: Label = Label.new()
	label.text = "" if _field.adds_parts else property.get_file().capitalize()
	label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	input = _make_input(range_text)
	input.tooltip_text = tooltip_text
	var value_side: HBoxContainer = HBoxContainer.new()
	value_side.add_child(input)
	for part: Control in [label, value_side, input]:
		part.size_flags_horizontal = SIZE_EXPAND_FILL
	add_child(label)
	add_child(value_side)
	if _field.is_removable:
		value_side.add_child(_make_remover())
	subject.connect(&"preview_changed", _show_value)
	_show_value()


func _make_input(range_text: String) -> Control:
	if _field.adds_parts or not _field.choices.is_empty():
		return _make_menu()
	if _field.value is bool:
		var box: CheckBox = CheckBox.new()
		box.toggled.connect(_enter)
		return box
	if _field.value is String:
		var line: LineEdit = LineEdit.new()
		line.editing_toggled.connect(
			func(is_editing: bool) -> void:
				if not is_editing:
					_enter(line.text)
		)
		return line
	return _make_slider(range_text.split_floats(","))


## A typed value may pass the ends. Clamping it would write a number that nobody asked for.
func _make_slider(ends: PackedFloat64Array) -> EditorSpinSlider:
	var slider: EditorSpinSlider = EditorSpinSlider.new()
	var is_whole: bool = _field.value is int
	slider.allow_greater = true
	slider.allow_lesser = true
	slider.step = 1.0 if is_whole else 0.001
	slider.editing_integer = is_whole
	if ends.size() > 1:
		slider.min_value = ends[0]
		slider.max_value = ends[1]
	else:
		slider.control_state = EditorSpinSlider.CONTROL_STATE_HIDE
	slider.value_changed.connect(
		func(value: float) -> void: _enter(type_convert(value, typeof(_field.value)))
	)
	return slider


func _make_menu() -> MenuButton:
	var menu: MenuButton = MenuButton.new()
	menu.flat = false
	menu.clip_text = true
	menu.disabled = _field.choices.is_empty()
	menu.icon = _icon(&"Add" if _field.adds_parts else &"GuiDropdown")
	menu.alignment = HORIZONTAL_ALIGNMENT_LEFT
	menu.about_to_popup.connect(_list_choices.bind(menu.get_popup()))
	menu.get_popup().index_pressed.connect(func(index: int) -> void: _enter(_field.choices[index]))
	return menu


func _list_choices(list: PopupMenu) -> void:
	list.clear()
	for index: int in _field.choices.size():
		list.add_item(_field.choices[index])
		list.set_item_tooltip(index, _wrapped(_field.choice_helps[index]))


func _make_remover() -> Button:
	var part: String = property.get_base_dir() if _field.adds_parts else property
	remover = Button.new()
	remover.flat = true
	remover.icon = _icon(&"Remove")
	remover.tooltip_text = "Remove %s" % part.get_file().capitalize()
	remover.pressed.connect(_enter.bind(null))
	return remover


func _enter(value: Variant) -> void:
	ContentEdits.enter(_subject, property, value)
	_show_value()


func _show_value() -> void:
	var field: ContentField = _subject.call(&"get_field", property)
	# The Inspector is about to list the values anew.
	if field == null or typeof(field.value) != typeof(_field.value):
		return
	_field = field
	if input is Range:
		(input as Range).set_value_no_signal(_field.value)
	elif input is CheckBox:
		(input as CheckBox).set_pressed_no_signal(_field.value)
	elif _field.adds_parts:
		input.set(&"text", "Add to %s" % property.get_base_dir().get_file().capitalize())
	else:
		input.set(&"text", _field.value)


static func _icon(id: StringName) -> Texture2D:
	return EditorInterface.get_editor_theme().get_icon(id, &"EditorIcons")


## A tooltip is as wide as its longest line.
static func _wrapped(text: String) -> String:
	var line: RegEx = RegEx.create_from_string(r"(.{1,%d})(?:\s+|$)" % LINE_LETTERS)
	return line.sub(text, "$1\n", true).strip_edges()
