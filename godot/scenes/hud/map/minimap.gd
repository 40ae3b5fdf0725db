class_name Minimap
extends PanelContainer
## The whole system: a chart drawn once, under a layer of what moves.

@export var updates_a_second: float = 20.0

var _next_update_in: float = 0.0

@onready var _chart: MinimapChart = %Chart
@onready var _traffic: MinimapTraffic = %Traffic


func chart(layout: SystemLayout) -> void:
	_chart.layout = layout
	_traffic.layout = layout
	_chart.queue_redraw()
	_next_update_in = 0.0


func show_game(simulation: Simulation, contacts: Array[HudContact], status: GameStatus) -> void:
	_next_update_in -= get_process_delta_time()
	if _next_update_in <= 0.0:
		_next_update_in = 1.0 / updates_a_second
		_traffic.show_game(simulation, contacts, status)
