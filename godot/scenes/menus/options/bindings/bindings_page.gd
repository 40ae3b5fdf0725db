class_name BindingsPage
extends VBoxContainer
## The table of actions and their bindings.

@export var capture_scene: PackedScene

## The screen that it is on.
var screen: Screen

var _rows: Dictionary[StringName, BindingRow] = {}

@onready var _reset: Button = %Reset
@onready var _scroll: ScrollContainer = %Scroll


func _ready() -> void:
	for row: BindingRow in find_children("*", "BindingRow"):
		_rows[row.action] = row
		row.chosen.connect(_capture.bind(row))
	for cell: BindingCell in _rows.values().front().find_children("*", "BindingCell"):
		cell.focus_neighbor_top = cell.get_path_to(_reset)
	_reset.focus_neighbor_bottom = _reset.get_path_to(_rows.values().front().control)
	_reset.pressed.connect(_ask_to_reset)
	Options.changed.connect(_refresh)
	Options.device.changed.connect(_refresh)
	visibility_changed.connect(_on_visibility_changed)


func _on_visibility_changed() -> void:
	_refresh()
	# The first row takes the focus before the list is laid out, which scrolls it astray.
	create_tween().tween_callback(_scroll.set_v_scroll.bind(0))


func _refresh() -> void:
	if not is_visible_in_tree():
		return
	# The list must not creep from under a pointer that rests on its last row.
	_scroll.follow_focus = Options.device.kind != InputDevice.Kind.MOUSE
	_reset.disabled = Options.settings.has_default_bindings()
	for row: BindingRow in _rows.values():
		row.refresh(_title_of)


func _title_of(action: StringName) -> String:
	return tr(_rows[action].title)


func _capture(slot: StringName, row: BindingRow) -> void:
	var capture: BindingCapture = screen.stack.add_once(capture_scene)
	capture.ask_for(row.action, slot, _title_of(row.action))
	screen.stack.push(capture)


func _ask_to_reset() -> void:
	var text: String = tr("Every key and button goes back to its default.")
	screen.stack.ask(tr("Reset the controls?"), text, tr("Reset controls"), Options.reset_bindings)
