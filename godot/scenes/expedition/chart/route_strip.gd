class_name RouteStrip
extends Control
## The whole route of an expedition in one row: each stop that was flown, and a dot for the rest.

const NAMES_HEIGHT: float = 20.0
const FONT_SIZE: int = 16
const WIDEST_ICON: float = 34.0
## A boss takes the room of so many stops.
const BOSS_ROOM: float = 1.4

@export var glow: Texture2D
@export var disc: Texture2D

var _sectors: Array[SectorView] = []
var _flown: Array[StopView] = []
var _run: RunView
## A drawing does not keep its textures alive.
var _stamped: Dictionary[Texture2D, bool] = {}


func _draw() -> void:
	for sector: SectorView in _sectors:
		_draw_sector(sector)
	if _flown.is_empty():
		return
	var end: Vector2 = place_of(_flown.size() - 1)
	var faint: Color = Color(HudStyle.colour(&"muted"), 0.4)
	draw_dashed_line(end, place_of(_run.stops - 1), faint, SmoothLine.width(0.6), 3.0, true, true)
	draw_line(place_of(0), end, HudStyle.colour(&"credits"), SmoothLine.width(1.5), true)
	for column: int in _run.stops:
		_draw_stop(column)
	if _run.ended and not _run.won:
		var corner: Vector2 = end + Vector2(0.3, -0.3) * _width_of(_flown.size() - 1)
		_stamp(disc, corner, 22.0, Color.BLACK)
		_stamp(Icons.glyph(&"close"), corner, 14.0, HudStyle.colour(&"bad"))


func _get_tooltip(at: Vector2) -> String:
	for stop: StopView in _flown:
		if absf(place_of(stop.column).x - at.x) <= _room() / 2.0:
			var sector: SectorView = _sector_of(stop.column)
			var title: String = sector.boss.title if _is_last(stop.column) else stop.kind.title
			return "%d · %s" % [stop.column + 1, title]
	return ""


func show_run(expedition: GameExpedition) -> void:
	_run = expedition.get_run()
	_sectors = expedition.get_sectors()
	_flown = expedition.get_stops().filter(func(stop: StopView) -> bool: return stop.visited)
	queue_redraw()


func place_of(column: int) -> Vector2:
	var bosses: float = _sectors.find(_sector_of(column)) + (0.5 if _is_last(column) else 0.0)
	var x: float = (column + 0.5 + bosses * (BOSS_ROOM - 1.0)) * _room()
	return Vector2(x, (size.y - NAMES_HEIGHT) / 2.0)


func _room() -> float:
	return size.x / (_run.stops + _sectors.size() * (BOSS_ROOM - 1.0))


func _width_of(column: int) -> float:
	return minf(_room() - 3.0, WIDEST_ICON) * (BOSS_ROOM if _is_last(column) else 1.0)


func _sector_of(column: int) -> SectorView:
	var has_begun: Callable = func(sector: SectorView) -> bool: return sector.first_column <= column
	return _sectors[_sectors.rfind_custom(has_begun)]


func _is_last(column: int) -> bool:
	var sector: SectorView = _sector_of(column)
	return column == sector.first_column + sector.columns - 1


func _draw_sector(sector: SectorView) -> void:
	var look: RegionLook = RegionLook.of(sector.region.id)
	var is_reached: bool = sector.first_column < _flown.size()
	for column: int in range(sector.first_column, sector.first_column + sector.columns):
		var gas: Color = look.accent_colour if column % 2 else look.gas_colour
		gas.v = 0.85
		_stamp(glow, place_of(column), size.y * 1.3, Color(gas, 0.7 if is_reached else 0.3))
	var left: float = place_of(sector.first_column).x - _room() / 2.0
	draw_string(
		get_theme_default_font(),
		Vector2(left, size.y - 4.0).round(),
		sector.region.title,
		HORIZONTAL_ALIGNMENT_CENTER,
		(sector.columns + BOSS_ROOM - 1.0) * _room(),
		FONT_SIZE,
		HudStyle.colour(&"text" if is_reached else &"muted")
	)


func _draw_stop(column: int) -> void:
	var at: Vector2 = place_of(column)
	if column < _flown.size():
		_stamp(Icons.stop(_flown[column].kind.id), at, _width_of(column), Color.WHITE)
	elif _is_last(column):
		_stamp(Icons.stop(&"boss"), at, _width_of(column) * 0.75, Color(0.45, 0.47, 0.56))
	else:
		_stamp(disc, at, 7.0, HudStyle.colour(&"muted"))


func _stamp(texture: Texture2D, at: Vector2, width: float, colour: Color) -> void:
	_stamped[texture] = true
	var extent: Vector2 = Vector2(width, width)
	draw_texture_rect(texture, Rect2(at - extent / 2.0, extent), false, colour)
