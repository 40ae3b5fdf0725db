class_name MapScreen
extends Screen
## The map of the system, as large as the window allows. It has the minimap's layers, and so knows
## no more than the minimap.

## In pixels: the window's frame and margin, and with those the column beside the map.
const SURROUND: Vector2 = Vector2(456.0, 72.0)
## The glyphs grow by one for every so many pixels of the map's side, up to their sharpest.
const SIDE_A_GLYPH_SCALE: float = 300.0
const LARGEST_GLYPH_SCALE: float = 3.0

var simulation: Simulation

@onready var _sheet: Control = %Sheet
@onready var _chart: MapChart = %Chart
@onready var _traffic: MinimapTraffic = %Traffic
@onready var _names: MapNames = %Names
@onready var _legend: MapLegend = %Legend


func _ready() -> void:
	for layer: MinimapLayer in [_chart, _traffic]:
		layer.noted.connect(_show_notes, CONNECT_DEFERRED)
	resized.connect(_on_resized)


func refresh() -> void:
	var layout: SystemLayout = simulation.get_layout()
	var run: RunView = simulation.expedition.get_run()
	(%Title as Label).text = tr("System %d") % layout.level if run == null else run.kind.title
	(%Region as Label).text = layout.region.title
	var hazard: RichLine = %Hazard
	hazard.clear()
	hazard.put_icon(Icons.hazard(layout.hazard.id))
	hazard.put_entry(layout.hazard, &"credits")
	hazard.visible = not simulation.get_status().cleared
	_lay_out(layout)


func closed() -> void:
	_chart.clear()


func _on_resized() -> void:
	if stack.has(self):
		refresh()


func _lay_out(layout: SystemLayout) -> void:
	var room: Vector2 = size - SURROUND
	var side: float = floorf(minf(room.x, room.y))
	_sheet.custom_minimum_size = Vector2(side, side)
	_names.size = Vector2(side, side)
	for layer: MinimapLayer in [_chart, _traffic]:
		layer.size = Vector2(side, side)
		layer.glyph_scale = minf(side / SIDE_A_GLYPH_SCALE, LARGEST_GLYPH_SCALE)
		layer.layout = layout
	_chart.build()
	_traffic.show_game(simulation, simulation.get_status())


func _show_notes() -> void:
	if not stack.has(self):
		return
	var notes: Array[MapNote] = []
	for kind: StringName in MapLegend.KINDS:
		for layer: MinimapLayer in [_chart, _traffic]:
			notes.append_array(
				layer.notes.filter(func(it: MapNote) -> bool: return it.kind == kind)
			)
	_names.show_notes(notes)
	_legend.show_notes(notes, simulation.get_player().position)
