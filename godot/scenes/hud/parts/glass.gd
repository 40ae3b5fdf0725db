class_name HudGlass
extends Node
## Lets the world show through its parent's panel, except in high contrast.

@export_range(0.0, 1.0) var opacity: float = 0.7


func _ready() -> void:
	Options.changed.connect(_apply)
	_apply()


func _apply() -> void:
	(get_parent() as CanvasItem).self_modulate.a = HudStyle.opacity(opacity)
