class_name ChapterButton
extends Button
## A chapter of a [ChapterBrowser], with how much of it the player has.

var chapter: StringName

@onready var _count: Label = %Count


func show_chapter(id: StringName, title: String, had: int, total: int) -> void:
	chapter = id
	text = title
	_count.text = "%d/%d" % [had, total]
	if had == total:
		_count.theme_type_variation = &"SmallGoodLabel"
