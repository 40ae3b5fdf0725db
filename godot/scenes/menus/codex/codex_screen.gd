class_name CodexScreen
extends Screen
## What the player has met in this run, by chapter. The rest shows as silhouettes.

## These have much to say, so each page takes a whole row.
const WIDE_CHAPTERS: Array[StringName] = [&"bosses", &"factions"]

@export var chapter_scene: PackedScene
@export var card_scene: PackedScene

var simulation: Simulation

var _chosen: int = 0
var _shown: StringName
var _group: ButtonGroup = ButtonGroup.new()

@onready var _chapters: Container = %Chapters
@onready var _scroll: ScrollContainer = %Scroll
@onready var _cards: GridContainer = %Cards


func _unhandled_input(event: InputEvent) -> void:
	var steps: int = (
		int(event.is_action_pressed(&"menu_next_tab"))
		- int(event.is_action_pressed(&"menu_previous_tab"))
	)
	if steps != 0:
		get_viewport().set_input_as_handled()
		_button(posmod(_chosen + steps, _chapters.get_child_count())).grab_focus()


func opened() -> void:
	var met: int = 0
	var total: int = 0
	for chapter: CodexChapter in simulation.get_codex_chapters():
		var button: ChapterButton = RowList.add(_chapters, chapter_scene, chapter.id.capitalize())
		button.show_chapter(chapter)
		button.button_group = _group
		button.focus_entered.connect(_turn_to.bind(button))
		met += chapter.met
		total += chapter.total
	(%Found as Label).text = tr("Found: %d of %d") % [met, total]
	(%Completion as ProgressBar).value = HudStyle.share(met, total)
	first_focus = _button(_chosen)


func closed() -> void:
	_shown = &""
	RowList.clear(_chapters)
	RowList.clear(_cards)


func _button(index: int) -> ChapterButton:
	return _chapters.get_child(index)


func _turn_to(button: ChapterButton) -> void:
	if button.chapter == _shown:
		return
	_shown = button.chapter
	_chosen = button.get_index()
	button.button_pressed = true
	RowList.clear(_cards)
	_scroll.scroll_vertical = 0
	_cards.columns = 1 if _shown in WIDE_CHAPTERS else 2
	var pages: Array[CodexPage] = simulation.get_codex_pages(_shown)
	var is_met: Callable = func(page: CodexPage) -> bool: return page.met
	var is_unmet: Callable = func(page: CodexPage) -> bool: return not page.met
	for page: CodexPage in pages.filter(is_met) + pages.filter(is_unmet):
		var card: EntryCard = RowList.add(_cards, card_scene, page.id.to_pascal_case())
		if _cards.columns == 1:
			card.widen()
		card.show_page(page)
		# Or the way back would land on whichever chapter is level with the card.
		if card.get_index() % _cards.columns == 0:
			card.focus_neighbor_left = button.get_path()
	if not pages.is_empty():
		button.focus_neighbor_right = _cards.get_child(0).get_path()
