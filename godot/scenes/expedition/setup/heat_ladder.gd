class_name HeatLadder
extends Control
## The steps of Heat in a row, alight up to the chosen one. Left and right step it.

signal chosen(heat: int)

const COOL: Color = Color(1.0, 0.8, 0.32)
const HOT: Color = Color(1.0, 0.24, 0.2)
const INK: Color = Color(0.06, 0.03, 0.02)
const GAP: float = 3.0
const SLANT: float = 5.0

var _heat: int = 0
## The highest that may be chosen, or -1 if there is no choice.
var _most: int = -1
var _steps: int = 1


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var way: int = Stepper.way_of(event)
	if click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		_choose(floori(click.position.x / _pitch()))
	elif way != 0 and _heat + way >= 0 and _heat + way <= _most:
		# Past either end, the focus moves on.
		_choose(_heat + way)


func _draw() -> void:
	for step: int in _steps + 1:
		_draw_step(step)
	if has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size).grow(2.0))


static func colour_of(heat: int, steps: int) -> Color:
	return HudStyle.colour(&"accent") if heat == 0 else COOL.lerp(HOT, float(heat) / steps)


func show_heat(heat: int, most: int, steps: int) -> void:
	_steps = steps
	_heat = heat
	_most = most
	focus_mode = FOCUS_NONE if most < 0 else FOCUS_ALL
	queue_redraw()


## In this control's own space.
func centre_of(step: int) -> Vector2:
	return Vector2((step + 0.5) * _pitch(), size.y / 2.0)


func _pitch() -> float:
	return (size.x - SLANT) / (_steps + 1)


func _choose(heat: int) -> void:
	accept_event()
	if heat < 0 or heat > _most:
		Audio.play(&"ui_refuse")
	else:
		Audio.play(&"ui_click", heat / 2.0)
		chosen.emit(heat)


func _draw_step(step: int) -> void:
	var is_open: bool = step <= maxi(_most, _heat)
	var colour: Color = colour_of(step, _steps) if is_open else HudStyle.colour(&"muted")
	var left: float = step * _pitch()
	var right: float = left + _pitch() - GAP
	var corners: PackedVector2Array = [
		Vector2(left + SLANT, 2.0),
		Vector2(right + SLANT, 2.0),
		Vector2(right, size.y - 2.0),
		Vector2(left, size.y - 2.0),
	]
	var fill: float = 1.0 if step == _heat else 0.5 if step < _heat else 0.1
	var top: Color = Color(colour.lightened(0.25), fill)
	var foot: Color = Color(colour, fill * 0.8)
	draw_polygon(corners, [top, top, foot, foot])
	corners.append(corners[0])
	draw_polyline(corners, Color(colour, 0.9 if is_open else 0.15), SmoothLine.width(1.0), true)
	var ink: Color = HudStyle.colour(&"text") if is_open else Color(colour, HudStyle.opacity(0.6))
	draw_string(
		get_theme_font(&"font", &"SmallValueLabel"),
		Vector2(left + SLANT / 2.0, size.y / 2.0 + 6.0),
		str(step),
		HORIZONTAL_ALIGNMENT_CENTER,
		right - left,
		get_theme_font_size(&"font_size", &"SmallValueLabel"),
		INK if step == _heat else ink
	)
