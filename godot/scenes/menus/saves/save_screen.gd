class_name SaveScreen
extends Screen
## The autosave and the numbered slots. Whatever would lose something asks first.

signal load_chosen(slot: int)

@export var row_scene: PackedScene

## Saves the game in progress. The title screen has none, and so only loads and deletes.
var saver: GameSaver

@onready var _rows: Container = %Rows
@onready var _outcome: Label = %Outcome


func opened() -> void:
	_outcome.text = ""


func refresh() -> void:
	var focus: Button = null
	for save: SaveInfo in Session.saves.list():
		var row: SaveRow = _row_for(save.slot)
		row.show_save(save, saver != null)
		if focus == null and saver != null and row.save_button.visible:
			focus = row.save_button
		elif focus == null and saver == null and not row.load_button.disabled:
			focus = row.load_button
	first_focus = back_button if focus == null else focus


func _row_for(slot: int) -> SaveRow:
	if slot < _rows.get_child_count():
		return _rows.get_child(slot)
	var row: SaveRow = RowList.add(_rows, row_scene, "Slot%d" % slot)
	row.save_button.pressed.connect(_on_save_pressed.bind(row))
	row.load_button.pressed.connect(_on_load_pressed.bind(row))
	row.delete_button.pressed.connect(_on_delete_pressed.bind(row))
	return row


func _on_save_pressed(row: SaveRow) -> void:
	var save: Callable = _save.bind(row.info.slot)
	if row.info.exists:
		stack.ask(tr("Overwrite this save?"), SaveRow.describe(row.info), tr("Overwrite"), save)
	else:
		save.call()


func _on_load_pressed(row: SaveRow) -> void:
	var choose: Callable = load_chosen.emit.bind(row.info.slot)
	if saver != null and saver.has_unsaved_play:
		var text: String = tr("What you have played since the last save will be lost.")
		stack.ask(tr("Load this save?"), text, tr("Load"), choose)
	else:
		choose.call()


func _on_delete_pressed(row: SaveRow) -> void:
	var delete: Callable = _delete.bind(row.info.slot)
	stack.ask(tr("Delete this save?"), SaveRow.describe(row.info), tr("Delete"), delete)


func _save(slot: int) -> void:
	_report(saver.save(slot), tr("Saved to slot %d") % slot, tr("The game could not be saved"))


func _delete(slot: int) -> void:
	var fault: String = Session.saves.delete(slot)
	if saver != null:
		# It may have been the only copy of the game in progress.
		saver.has_unsaved_play = true
	_report(fault, tr("Save deleted"), tr("The save could not be deleted"))


func _report(fault: String, success: String, failure: String) -> void:
	refresh()
	if get_viewport().gui_get_focus_owner() == null:
		first_focus.grab_focus()
	_outcome.text = success if fault.is_empty() else ""
	if not fault.is_empty():
		stack.tell(failure, fault)
