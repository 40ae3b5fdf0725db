class_name ChartMap
extends Control
## One sector of the chart. Its columns lie on rings round a point beyond the boss.

signal pointed(star: ChartStar)
signal chosen(star: ChartStar)

const BOSS_PICTURE: float = 160.0
const SHIP_PICTURE: float = 72.0
## A boss is this many times as wide as a stop, and this many columns from the one before it.
const BOSS_SIZE: float = 2.5
const BOSS_GAP: float = 1.5
## A stop's side, as a share of the distance between columns, and its limits.
const SIDE_SHARE: float = 0.56
const LEAST_SIDE: float = 40.0
const MOST_SIDE: float = 84.0
## A stop strays from its row by up to this share of the distance between rows.
const STRAY: float = 0.13
const MOST_ROWS: int = 4

@export var star_scene: PackedScene

var graph: StopGraph
## With the boss of the sector before, where this one is entered.
var stars: Dictionary[StopView, ChartStar] = {}
## The middle of the rings, and the radius of each.
var pole: Vector2
var rings: PackedFloat32Array = []
## The stops on the ways through the one that is pointed at.
var lit: Array[StopView] = []

var _sector: SectorView
var _ship_look: StringName

@onready var _ways: Control = %Ways
@onready var _ship: Control = %Ship


func _ready() -> void:
	resized.connect(_lay_out)


func show_sector(simulation: Simulation, shown: StopGraph, sector: SectorView) -> void:
	graph = shown
	_sector = sector
	var stops: Array[StopView] = []
	for index: int in range(sector.first_column - 1, _last_column() + 1):
		stops.append_array(graph.column(index))
	stars.clear()
	lit.clear()
	for star: ChartStar in RowList.fill(%Stars, star_scene, stops.size(), _adopt):
		var stop: StopView = stops[star.get_index()]
		var boss: Entry = sector.boss if stop.column == _last_column() else null
		var layout: SystemLayout = (
			simulation.expedition.get_layout(stop.column, stop.row) if graph.is_open(stop) else null
		)
		star.show_stop(stop, graph, layout, boss)
		stars[stop] = star
	if _ship_look != simulation.get_ship_look():
		_ship_look = simulation.get_ship_look()
		(%ShipPicture as EntryPicture).show_ship(_ship_look)
	_lay_out()


## Leaves out the stops of other sectors.
func stars_of(stops: Array[StopView]) -> Array[ChartStar]:
	var found: Array[ChartStar] = []
	for stop: StopView in stops:
		if stars.has(stop):
			found.append(stars[stop])
	return found


## The first way on if it is in this sector, and otherwise the boss.
func first_star() -> ChartStar:
	for stop: StopView in graph.onward(graph.here):
		if stars.has(stop) and stop.column >= _sector.first_column:
			return stars[stop]
	return stars[graph.column(_last_column())[0]]


## Flies the ship towards [param star], while the screen darkens.
func set_off(star: ChartStar) -> void:
	_ship.rotation = _ship.position.angle_to_point(star.centre())
	var flight: Tween = create_tween().set_ease(Tween.EASE_IN).set_trans(Tween.TRANS_QUAD)
	flight.tween_property(_ship, ^"position", star.centre(), Curtain.CLOSE_SECONDS)


func _last_column() -> int:
	return _sector.first_column + _sector.columns - 1


func _adopt(star: ChartStar) -> void:
	star.focus_entered.connect(_on_pointed.bind(star))
	star.pressed.connect(chosen.emit.bind(star))


func _on_pointed(star: ChartStar) -> void:
	lit = graph.through(star.stop)
	for other: ChartStar in stars.values():
		other.is_lit = lit.is_empty() or other.stop in lit
	_ways.queue_redraw()
	pointed.emit(star)


func _lay_out() -> void:
	if stars.is_empty():
		return
	var first: int = (stars.keys()[0] as StopView).column
	var gaps: float = _last_column() - first - 1 + BOSS_GAP
	var side: float = clampf(size.x / (gaps + 1.5) * SIDE_SHARE, LEAST_SIDE, MOST_SIDE)
	var left: float = side * 0.62
	var right: float = size.x - side * BOSS_SIZE * 0.64
	# Far enough for every ring to span the height, whatever size the map has while it is laid out.
	pole = Vector2(size.x + maxf(size.x * 0.9, size.y), size.y / 2.0)
	rings.clear()
	for index: int in range(first, _last_column() + 1):
		var is_last: bool = index == _last_column()
		rings.append(pole.x - (right if is_last else lerpf(left, right, (index - first) / gaps)))
		for stop: StopView in graph.column(index):
			var star: ChartStar = stars[stop]
			star.place(_place_of(stop, rings[-1]), side * (BOSS_SIZE if star.has_boss() else 1.0))
	for star: ChartStar in stars.values():
		_link(star)
	_place_ship(side)
	_ways.queue_redraw()


func _place_of(stop: StopView, ring: float) -> Vector2:
	var pitch: float = size.y / (maxi(stop.rows, MOST_ROWS) + 0.2)
	if stop.rows < MOST_ROWS:
		pitch *= 1.2
	var stray: float = (hash([stop.level, stop.column, stop.row]) & 255) / 127.5 - 1.0
	var down: float = (stop.row - (stop.rows - 1) / 2.0) * pitch
	if stop.rows > 1:
		down += stray * STRAY * pitch
	return pole + Vector2(-sqrt(ring * ring - down * down), down)


## A ship that is in a boss's system stands before the boss.
func _place_ship(side: float) -> void:
	_ship.visible = stars.has(graph.here)
	if not _ship.visible:
		return
	var star: ChartStar = stars[graph.here]
	_ship.position = star.centre() - Vector2(star.reach() if star.has_boss() else 0.0, 0.0)
	_ship.rotation = 0.0
	_ship.scale = Vector2.ONE * side / SHIP_PICTURE


## Left and right follow a way where there is one, and an open one before any other.
func _link(star: ChartStar) -> void:
	var stop: StopView = star.stop
	var column: Array[StopView] = graph.column(stop.column)
	star.focus_neighbor_left = _path_to_nearest(star, graph.inward(stop))
	star.focus_neighbor_right = _path_to_nearest(star, graph.onward(stop))
	star.focus_neighbor_top = stars[column[maxi(stop.row - 1, 0)]].get_path()
	star.focus_neighbor_bottom = (
		stars[column[stop.row + 1]].get_path()
		if stop.row + 1 < column.size()
		else get_node(focus_neighbor_bottom).get_path()
	)


func _path_to_nearest(from: ChartStar, stops: Array[StopView]) -> NodePath:
	var best: ChartStar = from
	var least: float = INF
	for star: ChartStar in stars_of(stops):
		var cost: float = absf(star.centre().y - from.centre().y)
		cost += size.y if star.standing == StopGraph.Standing.CUT_OFF else 0.0
		if cost < least:
			least = cost
			best = star
	return best.get_path()
