class_name StatSheet
extends PanelContainer
## The ship's numbers, as they are or as a move would leave them.

const ROW: PackedScene = preload("res://scenes/refit/inventory/sheet_row.tscn")


func show_lines(lines: Array[StatLine], explained: SheetRow = null) -> void:
	for row: SheetRow in RowList.fill(%Lines, ROW, lines.size()):
		row.show_line(lines[row.get_index()])
		row.is_lit = row == explained
