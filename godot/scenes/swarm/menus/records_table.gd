class_name RecordsTable
extends VBoxContainer
## The best runs of Survival.

@export var row_scene: PackedScene

@onready var _header: Control = %Header
@onready var _rows: Container = %Rows
@onready var _empty: Control = %Empty
@onready var _footnote: Control = %Footnote
@onready var _fault: Label = %Fault


## Marks the run in place [param lit], counted from 0. A [param fault] comes before the file's own.
func show_records(lit: int = -1, fault: String = "") -> void:
	var store: SurvivalStore = SurvivalStore.at(Session.saves.folder)
	var runs: Array[SurvivalRun] = store.records()
	_fault.text = store.fault if fault.is_empty() else fault
	_fault.visible = not _fault.text.is_empty()
	_header.visible = not runs.is_empty()
	_empty.visible = runs.is_empty() and not _fault.visible
	_footnote.visible = runs.any(func(run: SurvivalRun) -> bool: return run.assisted)
	RowList.clear(_rows)
	for place: int in runs.size():
		_add_row(place, runs[place], place == lit)


func _add_row(place: int, run: SurvivalRun, is_lit: bool) -> void:
	var row: Control = RowList.add(_rows, row_scene, "Run%d" % (place + 1))
	var cells: PackedStringArray = [
		"%d.%s" % [place + 1, "*" if run.assisted else ""],
		str(run.round),
		str(run.kills),
		TimeText.duration(run.seconds),
		TimeText.local_date(run.ended_at).get_slice(" ", 0),
	]
	for cell: Label in row.get_children():
		cell.text = cells[cell.get_index()]
		if is_lit:
			cell.theme_type_variation = &"CreditsLabel"
