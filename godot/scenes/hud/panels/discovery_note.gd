class_name DiscoveryNote
extends PanelContainer
## Says, quietly, what has just entered the codex.

@export var seconds: float = 3.5
@export var fade_seconds: float = 0.3
## Of its words, which leaves the glyph its room in the column.
@export var widest: float = 200.0

var _known: int = 0
var _known_before: int = 0
## What any game had met when this system began.
var _book: CodexBook
var _showing: Tween

@onready var _heading: Label = %Heading
@onready var _subject: Label = %Subject


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		# Its news comes again, in the new language.
		_known = _known_before if visible else _known
		hide()


## A game that has just been loaded has no news. A new region has the banner.
func start_from(simulation: Simulation) -> void:
	_known = simulation.get_discovery_count()
	_book = Session.profile.get_codex(simulation)
	hide()


func follow(simulation: Simulation) -> void:
	if visible or simulation.get_discovery_count() == _known:
		return
	var pages: Array[CodexPage] = simulation.get_discoveries_since(_known).filter(_is_new)
	_known_before = _known
	_known = simulation.get_discovery_count()
	if pages.is_empty():
		return
	var count: int = pages.size()
	_heading.text = tr_n("%d new codex entry", "%d new codex entries", count) % count
	var subject: String = pages[0].title + (" +%d" % (count - 1) if count > 1 else "")
	HudStyle.write_within(_subject, subject, widest)
	if _showing != null:
		_showing.kill()
	modulate.a = 0.0
	show()
	_showing = create_tween()
	_showing.tween_property(self, ^"modulate:a", 1.0, fade_seconds)
	_showing.tween_property(self, ^"modulate:a", 0.0, fade_seconds).set_delay(seconds)
	_showing.tween_callback(hide)


func _is_new(page: CodexPage) -> bool:
	return not _book.has_met(page.chapter, page.id)
