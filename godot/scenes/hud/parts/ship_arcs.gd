class_name ShipArcs
extends Node2D
## Slim gauges beside the ship, shield on the left and energy on the right. A full one fades away.

const POINTS: int = 16

@export var radius: float = 58.0
@export_range(0.0, 180.0, 1.0, "radians_as_degrees") var span: float = 1.2
@export var width: float = 2.5
@export var opacity: float = 0.9
@export var fade_seconds: float = 0.3
@export var track_colour: Color = Color(0.0, 0.02, 0.05, 0.75)

var _shield: float = 1.0
var _energy: float = 1.0
var _shield_opacity: float = 0.0
var _energy_opacity: float = 0.0
var _locked: bool = false
var _unlock_share: float = 0.0


func _draw() -> void:
	var alarm: Color = HudStyle.colour(&"bad")
	var shield: Color = HudStyle.colour(&"shield") if _shield > 0.0 else alarm
	var energy: Color = alarm if _locked else HudStyle.colour(&"energy")
	_draw_gauge(PI - span / 2.0, span, _shield, Color(shield, _shield_opacity))
	_draw_gauge(span / 2.0, -span, _energy, Color(energy, _energy_opacity))
	if _locked:
		var mark: Vector2 = Vector2.from_angle(span * (0.5 - _unlock_share))
		var white: Color = Color(Color.WHITE, _energy_opacity)
		draw_line(mark * (radius - 4.0), mark * (radius + 5.0), white, 1.5, true)


func arrive_at(place: Vector2) -> void:
	position = place
	_shield_opacity = 0.0
	_energy_opacity = 0.0
	reset_physics_interpolation()
	queue_redraw()


func show_ship(ship: Ship, status: GameStatus) -> void:
	_shield = HudStyle.share(ship.get_shield(), ship.get_max_shield())
	_energy = HudStyle.share(ship.get_energy(), ship.get_max_energy())
	_locked = ship.is_energy_locked()
	_unlock_share = status.unlock_share
	if _shield_opacity > 0.0 or _energy_opacity > 0.0:
		queue_redraw()
	var flying: bool = not status.destroyed and not status.docked
	_shield_opacity = _faded(_shield_opacity, flying and _shield < 1.0)
	_energy_opacity = _faded(_energy_opacity, flying and _energy < 1.0)


func _faded(from: float, shown: bool) -> float:
	return move_toward(from, opacity if shown else 0.0, get_process_delta_time() / fade_seconds)


func _draw_gauge(from: float, sweep: float, share: float, colour: Color) -> void:
	if colour.a <= 0.0:
		return
	var track: Color = Color(track_colour, track_colour.a * colour.a)
	var empty: Color = Color(colour, colour.a * 0.3)
	draw_arc(Vector2.ZERO, radius, from, from + sweep, POINTS, track, width + 3.0, true)
	draw_arc(Vector2.ZERO, radius, from, from + sweep, POINTS, empty, width / 2.0, true)
	if share > 0.0:
		draw_arc(Vector2.ZERO, radius, from, from + sweep * share, POINTS, colour, width, true)
