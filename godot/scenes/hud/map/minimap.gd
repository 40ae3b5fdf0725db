class_name Minimap
extends PanelContainer
## The whole system: a chart that is seldom drawn, under a layer of what moves.

## Nothing moves more than a pixel or two of the map in the time between two drawings.
@export var calls_a_drawing: int = 2

var _calls: int = 0
var _rocks_changed: bool = false

@onready var _chart: MinimapChart = %Chart
@onready var _traffic: MinimapTraffic = %Traffic
@onready var _picture: PanelPicture = $Picture


func _ready() -> void:
	Options.changed.connect(_chart.queue_redraw)


func chart(layout: SystemLayout) -> void:
	_chart.layout = layout
	_traffic.layout = layout
	_chart.queue_redraw()
	_calls = 0


## At the next update, so that a boss that ploughs through a belt costs one drawing for many rocks.
func redraw_rocks() -> void:
	_rocks_changed = true


func show_game(simulation: Simulation, status: GameStatus) -> void:
	if _rocks_changed:
		_rocks_changed = false
		chart(simulation.get_layout())
	if _calls % calls_a_drawing == 0:
		_traffic.show_game(simulation, status)
		_picture.repaint()
	_calls += 1
