@tool
class_name PreviewCard
extends PanelContainer
## Shows the [Preview] of a designed node, in the editor and on the workbench.

@export var figure_row: PackedScene
@export var bar_chart: PackedScene
## Palette colours, which the charts take in turn.
@export var chart_colours: Array[StringName] = [&"accent"]
## Whether a ship or a weapon gets its film, and a diagram of its rings.
@export var shows_rings: bool = false

var preview: Preview

@onready var diagram: RingDiagram = %Diagram
@onready var _warnings: Label = %Warnings
@onready var _figures: Container = %Figures
@onready var _charts: Container = %Charts
@onready var _map: SystemMap = %Map
@onready var _text: Label = %Text
@onready var _film: FilmView = %Film


func show_preview(shown: Preview) -> void:
	preview = shown
	(%Title as Label).text = preview.title
	_warnings.text = "\n".join(preview.warnings)
	_warnings.visible = not preview.warnings.is_empty()
	_text.text = preview.text
	_text.visible = not preview.text.is_empty()
	_film.film = preview.film
	_film.visible = shows_rings and not preview.film.is_empty()
	_fill(_figures, figure_row, preview.figures.size())
	for index: int in preview.figures.size():
		(_figures.get_child(index) as FigureRow).show_figure(preview.figures[index])
	_fill(_charts, bar_chart, preview.charts.size())
	for index: int in preview.charts.size():
		var chart: BarChart = _charts.get_child(index)
		chart.colour_name = chart_colours[index % chart_colours.size()]
		chart.chart = preview.charts[index]
	(%ChartScroll as Control).visible = not preview.charts.is_empty()
	diagram.rings = preview.rings
	diagram.visible = shows_rings and preview.layout == null and not preview.rings.is_empty()
	_map.preview = preview
	_map.visible = preview.layout != null
	_figures.size_flags_horizontal = SIZE_FILL if _map.visible else SIZE_EXPAND_FILL
	(%Middle as Control).size_flags_vertical = SIZE_EXPAND_FILL if _map.visible else SIZE_FILL


## Whether it has charts or a map, which want room.
func is_wide() -> bool:
	return preview.layout != null or not preview.charts.is_empty()


static func _fill(container: Container, scene: PackedScene, count: int) -> void:
	while container.get_child_count() > count:
		container.get_child(-1).free()
	while container.get_child_count() < count:
		container.add_child(scene.instantiate())
