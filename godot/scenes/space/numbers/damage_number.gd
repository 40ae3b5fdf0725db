class_name DamageNumber
extends WorldLabel
## The damage that one ship's hull or shield has just taken. It stays beside the ship for as long
## as hits add to it, and then floats away.
##
## Hull damage stands to the right of the ship. Shield damage stands to the left, after a shield.
## While most of what it gains is from critical hits it is larger, gold, and ends in a mark.

## It stops counting after this long without a hit.
const LULL_SECONDS: float = 0.4
## A beam adds to the total far more often than anyone can read, and text is costly to set.
const REWRITE_SECONDS: float = 0.2
const FLOAT_SECONDS: float = 0.45
## Below this the number would read as nothing.
const LEAST_SHOWN: float = 0.5

## Between the hull and the number. The HUD draws arcs round the player's ship.
@export var enemy_gap: float = 14.0
@export var player_gap: float = 34.0
## In pixels of the interface.
@export var float_height: float = 24.0
@export var hull_colour: Color = Color(0.9, 0.85, 0.7)
@export var shield_colour: Color = Color(0.6, 0.85, 1.0)
@export var player_hull_colour: Color = Color(1.0, 0.4, 0.34)
@export var critical_colour: Color = Color(1.0, 0.82, 0.16)
@export var critical_scale: float = 1.25
@export var figures: Figures

var total: float = 0.0

var _ship: Ship
var _on_shield: bool = false
var _prefix: String = ""
var _offset: Vector2 = Vector2.ZERO
var _colour: Color = Color.WHITE
## Of the damage since the text was set.
var _critical: float = 0.0
var _zoom: Vector2 = Vector2.ONE
var _written: float = 0.0
var _age: float = 0.0
var _rewrite_at: float = 0.0
var _count_until: float = 0.0


func _ready() -> void:
	stop()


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


func extent() -> Rect2:
	return figures.extent


func begin(ship: Ship, on_shield: bool, amount: float, zoom: Vector2) -> void:
	_ship = ship
	_on_shield = on_shield
	_prefix = "-" if ship.is_player() else ""
	rank = Rank.WOUND if ship.is_player() else Rank.NUMBER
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
	await_room()
	add(amount)
	_set_text()
	_rewrite_at = 0.0
	set_physics_process(true)
	reset_physics_interpolation()


func is_counting() -> bool:
	return _age < _count_until


## Whether it is still counting for that ship's shield or hull, or floating away from it.
func belongs_to(ship: Ship, on_shield: bool) -> bool:
	return is_physics_processing() and _on_shield == on_shield and _ship == ship


func add(amount: float) -> void:
	total += amount
	if not _ship.is_player():
		_critical += amount * _ship.get_critical_share()
	_count_until = _age + LULL_SECONDS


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
	var is_critical: bool = _critical > (total - _written) / 2.0
	_critical = 0.0
	_written = total
	visible = total >= LEAST_SHOWN
	var mark: String = "!" if is_critical else ""
	figures.write(_prefix + Numbers.compact(roundf(total)) + mark, _on_shield)
	scale = Vector2.ONE / _zoom * (critical_scale if is_critical else 1.0)
	modulate = Color(critical_colour if is_critical else _colour, modulate.a)
