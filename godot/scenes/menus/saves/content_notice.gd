class_name ContentNotice
extends RefCounted
## Tells the player what a load has set aside for missing content, and what it has given back.

const MOST_NAMES: int = 6


static func show_on(screens: ScreenStack) -> void:
	var paragraphs: PackedStringArray = []
	if not Session.saves.gone.is_empty():
		var gone: String = screens.tr("This save uses content that is missing: %s.")
		var kept: String = screens.tr(
			"What needs it is set aside. It stays in your saves, and returns with the content."
		)
		paragraphs.append_array([gone % _list(Session.saves.gone), kept])
	if not Session.saves.returned.is_empty():
		var back: String = screens.tr("Back in the game: %s.")
		paragraphs.append(back % _list(Session.saves.returned))
	if not Session.saves.updated.is_empty():
		var updated: String = screens.tr("In another version than before: %s.")
		paragraphs.append(updated % _list(Session.saves.updated))
	if not paragraphs.is_empty():
		screens.tell(screens.tr("The content has changed"), "\n\n".join(paragraphs))


static func _list(names: PackedStringArray) -> String:
	var text: String = ", ".join(names.slice(0, MOST_NAMES))
	var more: int = names.size() - MOST_NAMES
	if more <= 0:
		return text
	return TranslationServer.translate("%s and %d more") % [text, more]
