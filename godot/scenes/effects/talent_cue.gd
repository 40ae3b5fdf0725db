class_name TalentCue
extends Sprite2D
## A family's sign, which pops up where one of its talents has acted, rises and fades.

@export var seconds: float = 0.55
@export var full_scale: float = 0.62
@export var rise_speed: float = 46.0

var _progress: float = 0.0


func _ready() -> void:
	_set_showing(false)


func _process(delta: float) -> void:
	_progress += delta / seconds
	position.y -= rise_speed * delta
	scale = Vector2.ONE * full_scale * lerpf(0.4, 1.0, smoothstep(0.0, 0.2, _progress))
	modulate.a = 1.0 - smoothstep(0.5, 1.0, _progress)
	if _progress >= 1.0:
		_set_showing(false)


func play(symbol: Texture2D, colour: Color, at: Vector2) -> void:
	texture = symbol
	self_modulate = colour
	position = at
	_progress = 0.0
	_set_showing(true)
	_process(0.0)


func _set_showing(on: bool) -> void:
	visible = on
	set_process(on)
