class_name StoryFeed
extends PanelContainer
## Shows a story's lines one after another, each for as long as it takes to read. It waits while
## the game is paused or a dialogue is about to open. All that it drops is still in the log.

## Radio lines and captions, or else the news.
@export var shows_words: bool = true
@export var least_seconds: float = 2.5
@export var most_seconds: float = 14.0
@export var letters_a_second: float = 17.0
@export var fade_seconds: float = 0.25
@export var longest_queue: int = 24

var line: StoryLine

var _queue: Array[StoryLine] = []
var _seconds_left: float = 0.0
var _level: int = 0

@onready var _simulation: Simulation = (owner as Hud).simulation


func _ready() -> void:
	_simulation.story_told.connect(_on_story_told)
	_simulation.system_entered.connect(_on_system_entered)
	set_process(false)


func _process(delta: float) -> void:
	# A long queue is read faster, so that the news stays new.
	_seconds_left -= delta * (1.0 if shows_words else 1.0 + _queue.size() / 4.0)
	modulate.a = move_toward(modulate.a, float(_seconds_left > 0.0), delta / fade_seconds)
	if _seconds_left > 0.0 or modulate.a > 0.0:
		return
	hide()
	set_process(not _queue.is_empty())
	if not _queue.is_empty() and not _simulation.has_dialogue():
		_present(_queue.pop_front())


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_reword.call_deferred()


func _reword() -> void:
	_queue.assign(_queue.map(_in_present_language))
	if line != null:
		_write(_in_present_language(line))


func _in_present_language(told: StoryLine) -> StoryLine:
	var logged: StoryLine = _simulation.get_story_line(told.number)
	return logged if logged != null and logged.kind == told.kind else told


func _on_story_told(told: StoryLine) -> void:
	var is_words: bool = told.kind in [&"radio", &"caption"]
	if (is_words and shows_words) or (not told.title.is_empty() and not shows_words):
		_queue.append(told)
		_queue = _queue.slice(-longest_queue)
		set_process(true)


## Only a jump ahead keeps what had yet to be said. A load, a retry and a retreat do not.
func _on_system_entered(level: int) -> void:
	if level <= _level:
		_queue.clear()
		_seconds_left = 0.0
	_level = level


func _write(told: StoryLine) -> void:
	line = told
	(%Text as Label).text = told.text
	var heading: Label = %Heading
	heading.text = Portraits.name_of(told.speaker) if shows_words else told.title
	heading.visible = not heading.text.is_empty()


func _present(told: StoryLine) -> void:
	_write(told)
	if shows_words:
		_dress_words(told)
	else:
		_dress_news(told)
	var reading: float = told.text.length() / letters_a_second
	_seconds_left = minf(least_seconds + reading, most_seconds)
	show()


func _dress_words(told: StoryLine) -> void:
	(%Portrait as PortraitFrame).show_speaker(told.speaker)
	var is_caption: bool = told.kind == &"caption"
	(%Glyph as Control).visible = told.speaker == null and not is_caption
	(%Text as Label).horizontal_alignment = (
		HORIZONTAL_ALIGNMENT_CENTER if is_caption else HORIZONTAL_ALIGNMENT_LEFT
	)
	if not is_caption:
		Audio.play(&"ui_pick")


func _dress_news(told: StoryLine) -> void:
	StoryStyle.dress(%Glyph as TextureRect, StoryStyle.like(told.kind))
	Audio.play(StoryStyle.sound(told.kind))
