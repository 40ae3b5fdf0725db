class_name RecordsTable
extends VBoxContainer
## The best runs of Survival. Those of the old rules, if there are any, are a press away.

@export var row_scene: PackedScene

var _runs: Array[SurvivalRun] = []
var _lit: int = -1
var _lit_is_old: bool = false

@onready var _old_rules: Button = %OldRules
@onready var _rows: Container = %Rows
@onready var _fault: Label = %Fault


func _ready() -> void:
	_old_rules.toggled.connect(_show_rows)


## A [param fault] comes before the file's own. [param lit] marks the run in that place, counted
## from 0 among those of the rules that [param lit_is_old] names.
func show_records(fault: String, lit: int = -1, lit_is_old: bool = false) -> void:
	var store: SurvivalStore = SurvivalStore.at(Session.saves.folder)
	_runs = store.records()
	_lit = lit
	_lit_is_old = lit_is_old
	_fault.text = store.fault if fault.is_empty() else fault
	_fault.visible = not _fault.text.is_empty()
	_old_rules.visible = not _runs.is_empty() and _runs[-1].old_rules
	_old_rules.set_pressed_no_signal(_old_rules.visible and (lit_is_old or _runs[0].old_rules))
	_show_rows(_old_rules.button_pressed)


func _show_rows(old_rules: bool) -> void:
	var runs: Array[SurvivalRun] = _runs.filter(
		func(run: SurvivalRun) -> bool: return run.old_rules == old_rules
	)
	(%Header as Control).visible = not runs.is_empty()
	(%Empty as Control).visible = runs.is_empty() and not _fault.visible
	(%OldNote as Control).visible = old_rules
	(%Footnote as Control).visible = runs.any(func(run: SurvivalRun) -> bool: return run.assisted)
	RowList.clear(_rows)
	for place: int in runs.size():
		_add_row(place, runs[place], place == _lit and old_rules == _lit_is_old)


func _add_row(place: int, run: SurvivalRun, is_lit: bool) -> void:
	var row: Control = RowList.add(_rows, row_scene, "Run%d" % (place + 1))
	var cells: PackedStringArray = [
		"%d.%s" % [place + 1, "*" if run.assisted else ""],
		str(run.round),
		str(run.kills),
		TimeText.duration(run.seconds),
		run.choice.ship.title,
		run.choice.kit.title,
		TimeText.local_date(run.ended_at).get_slice(" ", 0),
	]
	for cell: Label in row.get_children():
		cell.text = cells[cell.get_index()]
		if is_lit:
			cell.theme_type_variation = &"SmallCreditsLabel"
