class_name DebugOverlay
extends PanelContainer
## Frame time and counts, over the shapes that the simulation tests for hits.

const PERIOD_USEC: int = 500_000
const FIGURES: String = """Frame {mean} ms, worst {worst} ms
Physics tick, worst {physics} ms
Ships {ships}
Shots {shots}
Pickups {pickups}
Nodes {nodes}
Draw calls {draw_calls}"""

var simulation: Simulation

var _frames_usec: Array[int] = []
var _period_began: int = Time.get_ticks_usec()
var _frame_began: int = Time.get_ticks_usec()

@onready var figures: Label = %Figures
@onready var outlines: HitOutlines = %Outlines


func _process(_delta: float) -> void:
	var probe: SimulationProbe = SimulationProbe.of(simulation, outlines.area_in_sight())
	outlines.shapes = probe.shapes

	# By the clock: `delta` is smoothed, capped, and scaled by the game's speed.
	var now: int = Time.get_ticks_usec()
	_frames_usec.append(now - _frame_began)
	_frame_began = now
	if now - _period_began >= PERIOD_USEC or figures.text.is_empty():
		_show_figures(probe, now - _period_began)
		_frames_usec.clear()
		_period_began = now


func _show_figures(probe: SimulationProbe, period_usec: int) -> void:
	var values: Dictionary[String, Variant] = {
		"mean": "%.1f" % (period_usec / 1000.0 / _frames_usec.size()),
		"worst": "%.1f" % (_frames_usec.max() / 1000.0),
		"physics": "%.1f" % (Performance.get_monitor(Performance.TIME_PHYSICS_PROCESS) * 1000.0),
		"ships": probe.ships,
		"shots": probe.shots,
		"pickups": probe.pickups,
		"nodes": get_tree().get_node_count(),
		"draw_calls": int(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME)),
	}
	figures.text = FIGURES.format(values)
