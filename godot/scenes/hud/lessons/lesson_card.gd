class_name LessonCard
extends PanelContainer
## Shows the lesson that is due, and ticks it off when the player has done it.

## The lessons that teach a key in flight. The others show a glyph.
const ACTIONS: Dictionary[StringName, Array] = {
	&"shoot": [&"fire_1", &"fire_2"],
	&"hunt": [&"map"],
	&"manoeuvre": [&"manoeuvre"],
	&"fit": [&"inventory"],
	&"cargo": [&"inventory"],
	&"talent": [&"talents"],
	&"dock": [&"interact"],
}

## It stands over the refit screen, and not in flight.
@export var at_refit: bool = false
@export var fade_seconds: float = 0.2
@export var ticked_seconds: float = 0.8

## Null while none is on show.
var lesson: LessonView

var _changing: Tween
## Each lesson chimes once, however often it comes back.
var _heard: Array[StringName] = []

@onready var _emblem: LessonEmblem = %Emblem
@onready var _title: Label = %Title
@onready var _text: Label = %Text
@onready var _progress: ProgressBar = %Progress
@onready var _flash: Control = %Flash


func _ready() -> void:
	Options.changed.connect(_write)
	Options.device.changed.connect(_write)


func _notification(what: int) -> void:
	# A lesson that is passed behind another screen has had its flourish there.
	if what == NOTIFICATION_VISIBILITY_CHANGED and visible and not is_visible_in_tree():
		forget.call_deferred()


## Call it a few times a second.
func follow(simulation: Simulation) -> void:
	if _changing != null and _changing.is_valid():
		return
	var wanted: bool = Options.settings.get_flag(&"hints") and not simulation.autopilot
	var due: LessonView = simulation.get_lesson(at_refit) if wanted else null
	if lesson == null:
		if due != null:
			_bring_in(due)
	elif due != null and due.id == lesson.id and due.module_slot == lesson.module_slot:
		lesson = due
		_progress.value = due.progress
	elif simulation.has_passed_lesson(lesson.id):
		_tick_off()
	else:
		_take_away(0.0)


func forget() -> void:
	if _changing != null:
		_changing.kill()
	lesson = null
	hide()


func _bring_in(due: LessonView) -> void:
	lesson = due
	_write()
	_progress.value = due.progress
	_progress.visible = due.progress >= 0.0
	_flash.modulate.a = 0.0
	modulate.a = 0.0
	show()
	_changing = create_tween()
	_changing.tween_property(self, ^"modulate:a", 1.0, fade_seconds)
	if due.id not in _heard:
		_heard.append(due.id)
		Audio.play(&"hint")


func _tick_off() -> void:
	Audio.play(&"hint_done")
	_progress.value = 1.0
	_title.add_theme_color_override(&"font_color", HudStyle.colour(&"good"))
	_emblem.tick_off()
	_flash.modulate.a = Graphics.flashes()
	create_tween().tween_property(_flash, ^"modulate:a", 0.0, ticked_seconds)
	_take_away(ticked_seconds)


func _take_away(delay: float) -> void:
	lesson = null
	_changing = create_tween()
	_changing.tween_property(self, ^"modulate:a", 0.0, fade_seconds).set_delay(delay)
	_changing.tween_callback(hide)


func _write() -> void:
	if lesson == null:
		return
	_title.text = tr("lesson." + lesson.id)
	_title.remove_theme_color_override(&"font_color")
	_text.text = _refit_text() if at_refit else tr("lesson.%s.text" % lesson.id)
	_emblem.show_lesson(lesson.id, [] if at_refit else _flight_actions())


func _flight_actions() -> Array:
	match lesson.id:
		&"fly":
			return InputLabels.THRUSTS
		&"ability":
			return [StringName("module_%d" % (lesson.module_slot + 1))]
	return ACTIONS.get(lesson.id, [])


func _refit_text() -> String:
	match lesson.id:
		&"fit" when not Options.device.is_pad():
			return tr("Drag the item onto the marked slot.")
		&"fit":
			return tr("Pick it up, and put it in the marked slot.")
		&"cargo":
			return tr("Scrap an item that you do not need.")
		&"talent":
			return tr("Your pick waits on the Build tab.")
	return tr("Sell a spare item, or buy a better one.")
