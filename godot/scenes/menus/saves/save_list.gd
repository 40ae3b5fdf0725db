class_name SaveList
extends VBoxContainer
## Rows of saves under their headings, of which one is selected. The selection follows the focus.

signal selected(row: SaveRow)
## A row was pressed.
signal entered
## A row was double-clicked.
signal activated

@export var row_scene: PackedScene
@export var heading_scene: PackedScene

## Null while the list is empty.
var current: SaveRow

## By address. A row outlives a refresh, and so does its focus.
var _rows: Dictionary[int, SaveRow] = {}
var _headings: Array[Label] = []


## Selects the save at [param address] if it is among them, and else the first.
func show_groups(groups: Array[SaveGroup], address: int) -> void:
	var shown: Dictionary[int, SaveRow] = {}
	for heading: Label in _headings:
		RowList.discard(heading)
	_headings.clear()
	for group: SaveGroup in groups:
		_headings.append(RowList.add(self, heading_scene, "Campaign%d" % _headings.size()))
		_headings[-1].text = group.title
		for save: SaveInfo in group.saves:
			shown[save.address] = _row_for(save.address)
			shown[save.address].show_save(save)
			move_child(shown[save.address], -1)
	for old: int in _rows:
		if old not in shown:
			RowList.discard(_rows[old])
	_rows = shown
	_select(null if shown.is_empty() else shown.get(address, shown.values()[0]))


## What must be in sight with [param row]: its heading, if it is the first under one.
func top_of(row: SaveRow) -> Control:
	var above: Control = get_child(row.get_index() - 1)
	return row if above is SaveRow else above


func _row_for(address: int) -> SaveRow:
	if address not in _rows:
		var row: SaveRow = RowList.add(self, row_scene, "Slot%d" % address)
		row.focus_entered.connect(_select.bind(row))
		row.pressed.connect(_on_row_pressed.bind(row))
		row.gui_input.connect(_on_row_input)
		_rows[address] = row
	return _rows[address]


func _select(row: SaveRow) -> void:
	current = row
	for other: SaveRow in _rows.values():
		other.set_pressed_no_signal(other == row)
	selected.emit(row)


func _on_row_pressed(row: SaveRow) -> void:
	_select(row)
	entered.emit()


func _on_row_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click != null and click.double_click and click.button_index == MOUSE_BUTTON_LEFT:
		accept_event()
		activated.emit()
