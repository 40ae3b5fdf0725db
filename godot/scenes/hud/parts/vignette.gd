class_name HudVignette
extends Control
## Reddens the screen's edges: briefly on a hull hit, and steadily while the hull is low.

@export var colour: Color = Color(0.95, 0.1, 0.06, 0.85)
## How far in from the edges it reaches.
@export var depth: float = 112.0
@export var flash_opacity: float = 0.55
@export var flash_seconds: float = 0.35
## The least and the most opacity of the low-hull pulse.
@export var alarm_opacity: Vector2 = Vector2(0.3, 0.6)

var alarmed: bool = false:
	set(now_alarmed):
		if now_alarmed and not alarmed:
			set_process(true)
		alarmed = now_alarmed

var _flash: float = 0.0


# As four strips, since a clear middle would cost as much to draw as a red one.
func _draw() -> void:
	var calm: Rect2 = Rect2(Vector2.ZERO, size).grow(-depth)
	var paint: ShaderMaterial = material
	paint.set_shader_parameter(&"calm", Rect2(calm.get_center(), calm.size / 2.0))
	paint.set_shader_parameter(&"depth", depth)
	for top: float in [0.0, calm.end.y]:
		draw_rect(Rect2(0.0, top, size.x, depth), colour)
	for left: float in [0.0, calm.end.x]:
		draw_rect(Rect2(left, depth, depth, calm.size.y), colour)


func _process(delta: float) -> void:
	_flash = move_toward(_flash, 0.0, delta / flash_seconds)
	var alarm: float = lerpf(alarm_opacity.x, alarm_opacity.y, HudStyle.pulse(1.0))
	modulate.a = maxf(_flash * flash_opacity, alarm if alarmed else 0.0)
	visible = modulate.a > 0.0
	set_process(visible)


func flash() -> void:
	_flash = Graphics.flashes()
	set_process(true)
