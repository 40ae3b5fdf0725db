class_name LessonEmblem
extends CenterContainer
## The picture on a lesson's card: the keys to press, or else a glyph, and at the end a tick.

## A glyph and a colour of the Theme's palette, by lesson.
const GLYPHS: Dictionary[StringName, Array] = {
	&"energy": [&"energy", &"energy"],
	&"shield": [&"shield", &"shield"],
	&"collect": [&"fortune", &"credits"],
	&"fit": [&"module_slot", &"accent"],
	&"trade": [&"credits", &"credits"],
	&"jump": [&"wormhole", &"exp"],
	&"talent": [&"talent", &"exp"],
	&"cargo": [&"scrap", &"accent"],
}

@export var pop_seconds: float = 0.3

@onready var _glyph: TextureRect = %Glyph
@onready var _keys: Control = %Keys
@onready var _caps: Array[InputCap] = [%Up, %First, %Second, %Third]
@onready var _tick: Control = %Tick


## Four actions stand as W, A, S and D do, and fewer in a row.
func show_lesson(id: StringName, actions: Array) -> void:
	var stick: Texture2D = InputLabels.glyph_of_thrust() if id == &"fly" else null
	var look: Array = GLYPHS.get(id, [&"arrow", &"text"])
	_tick.hide()
	_keys.visible = not actions.is_empty() and stick == null
	_glyph.visible = not _keys.visible
	_glyph.texture = stick if stick != null else Icons.glyph(look[0])
	_glyph.self_modulate = HudStyle.colour(look[1])
	var first: int = 0 if actions.size() == _caps.size() else 1
	for index: int in _caps.size():
		_caps[index].visible = index >= first and index - first < actions.size()
		if _caps[index].visible:
			_caps[index].action = actions[index - first]


func tick_off() -> void:
	_keys.hide()
	_glyph.hide()
	_tick.show()
	var pop: Tween = create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	pop.tween_property(%Mark, ^"scale", Vector2.ONE, pop_seconds).from(Vector2.ZERO)
