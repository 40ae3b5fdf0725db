class_name FindCaption
extends Node2D
## A find's name and what to do with it, fading in beneath its ring.

@export var fade_seconds: float = 0.25
@export var title: Label
@export var hint: Label

var _wanted: bool = false


func _process(delta: float) -> void:
	modulate.a = move_toward(modulate.a, float(_wanted), delta / fade_seconds)
	visible = modulate.a > 0.0
	set_process(visible)


func present(find: FindView) -> void:
	_wanted = true
	set_process(true)
	position = find.position + Vector2.DOWN * find.radius
	title.text = "find.%s" % find.kind
	hint.text = "find.%s.text" % find.kind


func dismiss() -> void:
	_wanted = false
