class_name HudGauge
extends HBoxContainer
## One of the ship's reserves: a glyph, a bar and a number, and an alarm when it runs out.

@export var glyph: Texture2D
@export var alarm_glyph: Texture2D
@export var alarm_text: String
## A colour of the Theme's palette.
@export var colour: StringName
## A type variation of the Theme.
@export var bar_look: StringName

var alarmed: bool = false:
	set(now_alarmed):
		alarmed = now_alarmed
		_show_alarm()

@onready var bar: TrailBar = %Bar
@onready var number: HudNumber = %Number
@onready var _glyph: TextureRect = %Glyph
@onready var _alarm: Label = %Alarm
@onready var _mark: ColorRect = %Mark


func _enter_tree() -> void:
	(%Bar as TrailBar).theme_type_variation = bar_look


func _ready() -> void:
	_alarm.text = alarm_text
	Options.changed.connect(_show_alarm)
	_show_alarm()


func _process(_delta: float) -> void:
	_glyph.modulate.a = lerpf(0.4, 1.0, HudStyle.pulse(2.0))


func show_share(share: float, now_alarmed: bool) -> void:
	if share != bar.level:
		bar.level = share
	if now_alarmed != alarmed:
		alarmed = now_alarmed


func show_amount(amount: float) -> void:
	# The last sliver of hull must not read as none.
	number.value = ceilf(amount) if amount < 1.0 else roundf(amount)


## For a menu, which shows the hull as it stands.
func show_hull(ship: Ship) -> void:
	show_share(HudStyle.share(ship.get_hull(), ship.get_max_hull()), false)
	show_amount(ship.get_hull())
	bar.settle()
	number.custom_minimum_size.x = 0.0


## Cuts a notch in the bar. The ends of the bar take none.
func show_mark(share: float) -> void:
	_mark.visible = share > 0.0 and share < 1.0
	_mark.set_anchor(SIDE_LEFT, share, true)
	_mark.set_anchor(SIDE_RIGHT, share, true)


func _show_alarm() -> void:
	set_process(alarmed)
	_glyph.modulate.a = 1.0
	_alarm.visible = alarmed
	_glyph.texture = alarm_glyph if alarmed else glyph
	_glyph.self_modulate = HudStyle.colour(&"bad" if alarmed else colour)
	number.self_modulate = HudStyle.colour(&"bad") if alarmed else Color.WHITE
