class_name DamageNumber
extends Node2D
## The damage that one ship's hull or shield has just taken. It stays beside the ship while hits
## add to it, and then floats away.
##
## Hull damage stands to the right of the ship. Shield damage stands to the left, after a shield.
## A number that is mostly of critical hits is larger, gold, and ends in a mark.

## It stops counting after this long without a hit, or this long in all.
const LULL_SECONDS: float = 0.3
const LONGEST_COUNT_SECONDS: float = 1.0
## A beam adds to the total far more often than anyone can read, and text is costly to set.
const REWRITE_SECONDS: float = 0.2
const FLOAT_SECONDS: float = 0.55
## From the middle of the figures down to their foot.
const BASELINE: float = 6.0
## Below this the number would read as nothing.
const LEAST_SHOWN: float = 0.5

## Between the hull and the number. The HUD draws arcs round the player's ship.
@export var enemy_gap: float = 14.0
@export var player_gap: float = 34.0
## In pixels of the interface.
@export var float_height: float = 46.0
@export var hull_colour: Color = Color(1.0, 0.93, 0.72)
@export var shield_colour: Color = Color(0.6, 0.85, 1.0)
@export var player_hull_colour: Color = Color(1.0, 0.4, 0.34)
@export var critical_colour: Color = Color(1.0, 0.82, 0.16)
@export var critical_scale: float = 1.4
@export var font: Font
@export var font_size: int = 18
@export_group("Parts")
@export var shield_icon: Sprite2D

var total: float = 0.0
var text: String = ""

var _ship: Ship
var _on_shield: bool = false
var _prefix: String = ""
var _offset: Vector2 = Vector2.ZERO
var _colour: Color = Color.WHITE
var _critical: float = 0.0
var _zoom: Vector2 = Vector2.ONE
var _written: float = 0.0
var _age: float = 0.0
var _rewrite_at: float = 0.0
var _count_until: float = 0.0


func _ready() -> void:
	stop()


# Figure by figure, as a Label would spend several times as long on shaping them.
func _draw() -> void:
	var theme: Theme = HudStyle.THEME
	var outline: int = theme.get_constant(&"outline_size", &"HudLabel")
	var outline_colour: Color = theme.get_color(&"font_outline_color", &"HudLabel")
	var item: RID = get_canvas_item()
	var pen: Vector2 = Vector2(0.0, BASELINE)
	if _on_shield:
		for index: int in text.length():
			pen.x -= font.get_char_size(text.unicode_at(index), font_size).x
		shield_icon.position.x = pen.x - 10.0
	var start: Vector2 = pen
	for index: int in text.length():
		var code: int = text.unicode_at(index)
		pen.x += font.draw_char_outline(item, pen, code, font_size, outline, outline_colour)
	pen = start
	for index: int in text.length():
		pen.x += font.draw_char(item, pen, text.unicode_at(index), font_size)


func _physics_process(delta: float) -> void:
	_age += delta
	if _age > _count_until + FLOAT_SECONDS:
		stop()
	elif _age > _count_until:
		var progress: float = (_age - _count_until) / FLOAT_SECONDS
		position.y -= float_height * scale.y * 2.0 * (1.0 - progress) * delta / FLOAT_SECONDS
		modulate.a = 1.0 - progress * progress
	elif is_instance_valid(_ship):
		position = _ship.position + _offset


func begin(ship: Ship, on_shield: bool, amount: float, zoom: Vector2) -> void:
	_ship = ship
	_on_shield = on_shield
	_prefix = "-" if ship.is_player() else ""
	var gap: float = player_gap if ship.is_player() else enemy_gap
	_offset = Vector2(-1.0 if on_shield else 1.0, -0.3) * (ship.get_radius() * 1.3 + gap)
	_age = 0.0
	_written = 0.0
	total = 0.0
	_critical = 0.0
	_zoom = zoom
	position = ship.position + _offset
	var on_hull: Color = player_hull_colour if ship.is_player() else hull_colour
	_colour = shield_colour if on_shield else on_hull
	modulate.a = 1.0
	shield_icon.visible = on_shield
	add(amount)
	_set_text()
	_rewrite_at = 0.0
	set_physics_process(true)
	reset_physics_interpolation()


func is_counting() -> bool:
	return _age < _count_until


func counts(ship: Ship, on_shield: bool) -> bool:
	return is_counting() and _on_shield == on_shield and _ship == ship


func add(amount: float) -> void:
	total += amount
	if not _ship.is_player():
		_critical += amount * _ship.get_critical_share()
	_count_until = minf(_age + LULL_SECONDS, LONGEST_COUNT_SECONDS)


## Brings the text up to date, if that is due.
func write() -> void:
	if total != _written and _age >= _rewrite_at:
		_rewrite_at = _age + REWRITE_SECONDS
		_set_text()


func stop() -> void:
	hide()
	set_physics_process(false)
	_count_until = 0.0
	_written = total


func _set_text() -> void:
	_written = total
	visible = total >= LEAST_SHOWN
	var is_critical: bool = _critical > total / 2.0
	text = _prefix + Numbers.compact(roundf(total)) + ("!" if is_critical else "")
	scale = Vector2.ONE / _zoom * (critical_scale if is_critical else 1.0)
	modulate = Color(critical_colour if is_critical else _colour, modulate.a)
	queue_redraw()
