class_name EntryLine
extends HBoxContainer
## A small picture and a name on an [EntryCard]: a ship's faction, or one kind of its parts.

@onready var _picture: EntryPicture = $Badge
@onready var _words: Label = $Caption


func show_faction(faction: Entry) -> void:
	_picture.show_artwork(Icons.faction(faction.id))
	_words.text = faction.title


func show_part(part: CodexPart) -> void:
	_picture.show_ship(part.id)
	_words.text = part.title + (" ×%d" % part.count if part.count > 1 else "")
	if part.shields:
		_words.text = tr("%s (shields it)") % _words.text
