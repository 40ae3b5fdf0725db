class_name ClockDial
extends Control
## A story's clock: a ring of segments, which fill clockwise from the top.

## Between segments, in pixels.
@export var gap: float = 2.0
## The ring's width, as a share of its radius.
@export_range(0.1, 1.0) var thickness: float = 0.55
@export var empty_colour: Color = Color(0.55, 0.65, 0.8, 0.3)

var segments: int = 4
var filled: int = 0


func _draw() -> void:
	var outer: float = minf(size.x, size.y) / 2.0
	var width: float = outer * thickness
	var radius: float = outer - width / 2.0 - 1.0
	var lit: Color = HudStyle.colour(&"bad" if filled == segments else &"credits")
	for index: int in segments:
		var from: float = TAU * index / segments - PI / 2.0 + gap / radius / 2.0
		var to: float = from + TAU / segments - gap / radius
		draw_arc(
			size / 2.0,
			radius,
			from,
			to,
			10,
			lit if index < filled else empty_colour,
			SmoothLine.width(width),
			true
		)


func show_clock(clock: StoryEntry) -> void:
	segments = int(clock.total)
	filled = int(clock.value)
	queue_redraw()
