class_name WorldCaption
extends WorldLabel
## The name of a thing in space and what to do with it, fading in beneath it.

@export var fade_seconds: float = 0.25
@export var title_colour: Color = Color(1.0, 0.84, 0.45)
@export var title: Label
@export var hint: Label

var _wanted: bool = false


func _ready() -> void:
	title.self_modulate = title_colour


func _process(delta: float) -> void:
	modulate.a = move_toward(modulate.a, float(_wanted), delta / fade_seconds)
	visible = modulate.a > 0.0
	set_process(visible)


func present(title_text: String, hint_text: String, zoom: Vector2) -> void:
	_wanted = true
	set_process(true)
	scale = Vector2.ONE / zoom
	title.text = title_text
	hint.text = hint_text


func dismiss() -> void:
	_wanted = false
