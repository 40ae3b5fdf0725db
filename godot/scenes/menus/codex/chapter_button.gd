class_name ChapterButton
extends Button
## A chapter of the codex, with how much of it has been met.

var chapter: StringName

@onready var _count: Label = %Count


func show_chapter(view: CodexChapter) -> void:
	chapter = view.id
	text = tr("chapter." + chapter)
	_count.text = "%d/%d" % [view.met, view.total]
	if view.met == view.total:
		_count.theme_type_variation = &"SmallGoodLabel"
