class_name ChapterBrowser
extends HBoxContainer
## Chapters on the left, and the cards of the one in focus on the right. A subclass brings both.

@export var chapter_scene: PackedScene
@export var card_scene: PackedScene

## In all the chapters: how many things the player has, and how many there are.
var had: int = 0
var total: int = 0

var _chosen: int = 0
var _shown: StringName
var _group: ButtonGroup = ButtonGroup.new()

@onready var _chapters: Container = %Chapters
@onready var _scroll: ScrollContainer = %Scroll
@onready var _cards: GridContainer = %Cards


func close() -> void:
	had = 0
	total = 0
	_shown = &""
	RowList.clear(_chapters)
	RowList.clear(_cards)


## The button of the chapter that was last in sight.
func first_focus() -> Control:
	return _chapters.get_child(_chosen % _chapters.get_child_count())


func turn(steps: int) -> void:
	var button: Control = _chapters.get_child(posmod(_chosen + steps, _chapters.get_child_count()))
	button.grab_focus()


## Adds the chapter's cards with [method _add_card].
func _fill(_chapter: StringName) -> void:
	pass


func _add_chapter(id: StringName, title: String, own: int, all: int) -> void:
	var button: ChapterButton = RowList.add(_chapters, chapter_scene, id.capitalize())
	button.show_chapter(id, title, own, all)
	button.button_group = _group
	button.focus_entered.connect(_turn_to.bind(button))
	had += own
	total += all


func _add_card(id: StringName) -> Control:
	return RowList.add(_cards, card_scene, id.to_pascal_case())


func _turn_to(button: ChapterButton) -> void:
	if button.chapter == _shown:
		return
	_shown = button.chapter
	_chosen = button.get_index()
	button.button_pressed = true
	RowList.clear(_cards)
	_scroll.scroll_vertical = 0
	_fill(_shown)
	for card: Control in _cards.get_children():
		# Or the way back would land on whichever chapter is level with the card.
		if card.get_index() % _cards.columns == 0:
			card.focus_neighbor_left = button.get_path()
	if _cards.get_child_count() > 0:
		button.focus_neighbor_right = _cards.get_child(0).get_path()
