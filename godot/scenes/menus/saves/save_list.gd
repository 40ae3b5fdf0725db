class_name SaveList
extends VBoxContainer
## Rows of saves, of which one is selected. The selection follows the focus.

signal selected(row: SaveRow)
## A row was pressed.
signal entered
## A row was double-clicked.
signal activated

@export var row_scene: PackedScene

## Null while the list is empty.
var current: SaveRow

## By address. A row outlives a refresh, and so does its focus.
var _rows: Dictionary[int, SaveRow] = {}


## Selects the save at [param address] if it is among them, and else the first.
func show_saves(saves: Array[SaveInfo], address: int) -> void:
	var unused: Dictionary[int, SaveRow] = _rows.duplicate()
	for index: int in saves.size():
		var row: SaveRow = _row_for(saves[index].address)
		row.show_save(saves[index])
		move_child(row, index)
		unused.erase(saves[index].address)
	for gone: int in unused:
		_rows.erase(gone)
		remove_child(unused[gone])
		unused[gone].queue_free()
	_select(null if saves.is_empty() else _rows.get(address, get_child(0)))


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
