class_name CodexBrowser
extends ChapterBrowser
## What the player has met in any game, by chapter. The rest shows as silhouettes.

## These have much to say, so each page takes a whole row.
const WIDE_CHAPTERS: Array[StringName] = [&"bosses", &"factions"]

## The game in progress, if there is one.
var simulation: Simulation

var _book: CodexBook


func open() -> void:
	_book = Session.profile.get_codex(simulation)
	for chapter: CodexChapter in _book.get_chapters():
		_add_chapter(chapter.id, tr("chapter." + chapter.id), chapter.met, chapter.total)
	_turn_to(first_focus())


func show_tally(tally: TallyBar) -> void:
	tally.show_share(tr("Found: %d of %d"), had, total)


func _fill(chapter: StringName) -> void:
	_cards.columns = 1 if chapter in WIDE_CHAPTERS else 2
	var pages: Array[CodexPage] = _book.get_pages(chapter)
	var is_met: Callable = func(page: CodexPage) -> bool: return page.met
	var is_unmet: Callable = func(page: CodexPage) -> bool: return not page.met
	for page: CodexPage in pages.filter(is_met) + pages.filter(is_unmet):
		var card: EntryCard = _add_card(page.id)
		if _cards.columns == 1:
			card.widen()
		card.show_page(page)
