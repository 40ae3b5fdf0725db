class_name SaveNotice
extends CanvasLayer
## A few words in a corner, which say that the game was saved or loaded, and fade.

const SHOWN_SECONDS: float = 1.4
const FADE_SECONDS: float = 0.4

var _fade: Tween

@onready var _panel: Control = %Panel
@onready var _text: Label = %Text


## [param text] is already translated.
func say(text: String) -> void:
	_text.text = text
	_panel.modulate.a = 1.0
	show()
	if _fade != null:
		_fade.kill()
	_fade = create_tween().set_ignore_time_scale()
	_fade.tween_property(_panel, ^"modulate:a", 0.0, FADE_SECONDS).set_delay(SHOWN_SECONDS)
	_fade.tween_callback(hide)
