class_name BindingRow
extends ExplainedRow
## An action and its three bindings. It names each action that shares one of them.

signal chosen(slot: StringName)

@export var action: StringName

var _conflicts: PackedStringArray = []

@onready var _cells: Array[BindingCell] = [%Primary, %Secondary, %Pad]
@onready var _conflict: Control = %Conflict
@onready var _conflict_text: Label = %ConflictText


func _ready() -> void:
	super()
	control = _cells[0]
	_lead_focus(self, control)
	for cell: BindingCell in _cells:
		cell.action = action
		cell.pressed.connect(chosen.emit.bind(cell.slot))
		_lead_focus(cell, cell)


## [param title_of] gives an action's translated name.
func refresh(title_of: Callable) -> void:
	var others: Dictionary[String, bool] = {}
	_conflicts.clear()
	for cell: BindingCell in _cells:
		cell.refresh()
		for other: StringName in Options.settings.get_conflicts(action, cell.slot):
			others[title_of.call(other)] = true
			_conflicts.append(tr("%s is also bound to: %s.") % [cell.label(), title_of.call(other)])
	_conflict.visible = not others.is_empty()
	_conflict_text.text = tr("Also: %s") % ", ".join(others.keys())


func note() -> String:
	return "\n".join(_conflicts)


func more_text() -> String:
	var cell: BindingCell = get_viewport().gui_get_focus_owner() as BindingCell
	return "Clear" if cell in _cells and not cell.disabled else ""


func more() -> void:
	(get_viewport().gui_get_focus_owner() as BindingCell).clear()
