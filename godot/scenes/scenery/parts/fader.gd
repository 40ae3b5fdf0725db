class_name Fader
extends Node
## Moves one uniform of some materials between 0 and 1, at a steady pace.

signal changed(level: float)

@export var uniform: StringName = &"openness"
@export var seconds: float = 1.0
@export var lit: bool = false:
	set(value):
		lit = value
		set_process(true)
@export var targets: Array[CanvasItem] = []

var _level: float = 0.0


func _ready() -> void:
	_show(float(lit))


func _process(delta: float) -> void:
	_show(move_toward(_level, float(lit), delta / seconds))
	set_process(_level != float(lit))


## Goes straight to where it is heading.
func settle() -> void:
	_show(float(lit))


func _show(level: float) -> void:
	_level = level
	for target: CanvasItem in targets:
		(target.material as ShaderMaterial).set_shader_parameter(uniform, level)
	changed.emit(level)
