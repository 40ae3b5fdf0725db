class_name ReasonsScreen
extends Screen
## All that is wrong with a pack, or worth its author's knowing.

@export var row_scene: PackedScene


## [param title] and [param lead] are already translated.
func word(title: String, lead: String, lines: PackedStringArray) -> void:
	(%Heading as Label).text = title
	(%Lead as Label).text = lead
	for line: String in lines:
		var row: Control = RowList.add(%Rows, row_scene, "Reason")
		(row.get_node(^"Text") as Label).text = line
	(%Copy as Button).pressed.connect(DisplayServer.clipboard_set.bind("\n".join(lines)))
