class_name StatSheet
extends PanelContainer
## The ship's numbers, as they are or as a move would leave them.

const ROW: PackedScene = preload("res://scenes/refit/card/stat_row.tscn")


func show_lines(lines: Array[StatLine]) -> void:
	for row: StatRow in RowList.fill(%Lines, ROW, lines.size()):
		row.show_line(lines[row.get_index()])
