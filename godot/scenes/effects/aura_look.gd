class_name AuraLook
extends Node2D
## Shows that an ability is running: it fades in and out, and switches its child emitters.

@export var fade_in_seconds: float = 0.08
@export var fade_out_seconds: float = 0.45

var _active: bool = false


func _ready() -> void:
	modulate.a = 0.0
	hide()


func _process(delta: float) -> void:
	var goal: float = OwnEffects.core_strength() if _active else 0.0
	var seconds: float = fade_in_seconds if _active else fade_out_seconds
	modulate.a = move_toward(modulate.a, goal, delta / seconds)
	visible = modulate.a > 0.0
	set_process(modulate.a != goal)


func set_active(on: bool) -> void:
	if on == _active:
		return
	_active = on
	set_process(true)
	for child: Node in get_children():
		if child is CPUParticles2D:
			(child as CPUParticles2D).emitting = on
