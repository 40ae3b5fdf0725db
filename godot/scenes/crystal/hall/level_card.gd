class_name LevelCard
extends HoverButton
## One level in the picker. One that is not open yet can be looked at, but not played.

@export var shut_tint: Color = Color(0.3, 0.32, 0.42)

var level: CrystalLevel


## Its number, or the pack that brings it.
static func heading_of(shown: CrystalLevel, index: int) -> String:
	if shown.pack.is_empty():
		return TranslationServer.translate("Level %d") % (index + 1)
	return shown.pack


func show_level(shown: CrystalLevel) -> void:
	level = shown
	(%Picture as BoardPicture).show_board(level.preview)
	(%Stars as StarRow).show_stars(level.stars)
	%Picture.modulate = Color.WHITE if level.is_open else shut_tint
	%Number.text = str(get_index() + 1)
	%Stars.visible = level.is_open
	%Lock.visible = not level.is_open
