class_name ReasonsScreen
extends Screen
## All that is wrong with a pack, or worth its author's knowing.

const SCENE: String = "res://scenes/menus/packs/reasons_screen.tscn"

@export var row_scene: PackedScene


## [param title] and [param lead] are already translated.
static func show_on(on: ScreenStack, title: String, lead: String, lines: PackedStringArray) -> void:
	var screen: ReasonsScreen = on.add_once(load(SCENE) as PackedScene)
	screen.word(title, lead, lines)
	on.push(screen)


## For a pack that was refused when it was read again.
static func show_stale_pack(on: ScreenStack, reasons: PackedStringArray) -> void:
	var lead: String = on.tr("The pack stays as it was, for these reasons:")
	show_on(on, on.tr("The changes were refused"), lead, reasons)


func word(title: String, lead: String, lines: PackedStringArray) -> void:
	(%Heading as Label).text = title
	(%Lead as Label).text = lead
	for line: String in lines:
		var row: Control = RowList.add(%Rows, row_scene, "Reason")
		(row.get_node(^"Text") as Label).text = line
	(%Copy as Button).pressed.connect(DisplayServer.clipboard_set.bind("\n".join(lines)))
