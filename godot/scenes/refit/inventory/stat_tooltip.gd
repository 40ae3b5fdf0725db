class_name StatTooltip
extends PanelContainer
## Beside a line of the stat sheet: what the stat does, and what each part of the ship adds to it.

const SOURCE: PackedScene = preload("res://scenes/refit/inventory/source_row.tscn")
const GAP: float = 16.0

## It ends above the foot of this, unless it is too tall.
var page: Control

var _row: SheetRow


# Wrapped text finds its height only after a layout pass, so it is placed every frame.
func _process(_delta: float) -> void:
	if visible:
		_place()


func explain(row: SheetRow, line: StatLine, account: StatAccount) -> void:
	_row = row
	%Title.text = line.label
	%Value.text = line.text
	%Text.text = account.text
	%Rule.visible = not account.sources.is_empty()
	for source: SourceRow in RowList.fill(%Sources, SOURCE, account.sources.size()):
		source.show_source(account.sources[source.get_index()])
	%Note.text = account.note
	%Note.visible = not account.note.is_empty()
	show()
	_place()


func _place() -> void:
	reset_size()
	var top: float = minf(_row.global_position.y - GAP, page.get_global_rect().end.y - size.y)
	global_position = Vector2(_row.get_global_rect().end.x + GAP, maxf(top, 0.0))
