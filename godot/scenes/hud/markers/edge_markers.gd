class_name EdgeMarkers
extends Control
## Points from the screen's edge at the enemies, attacks and destinations that are out of sight.

## The controls in the world whose words no marker covers.
const LABELS: StringName = &"world_labels"

@export var marker_scene: PackedScene
## By [EdgeLayout]'s kinds.
@export var looks: Array[MarkerLook] = []

var _layout: EdgeLayout = EdgeLayout.new()
var _pool: Array[EdgeMarker] = []
## What the pool is dressed for.
var _kinds: PackedByteArray = []
var _outdated: bool = false


func _ready() -> void:
	_layout.clearances = looks.map(func(look: MarkerLook) -> float: return look.clearance)
	_layout.spreads = looks.map(func(look: MarkerLook) -> float: return look.spread)
	_layout.limits = looks.map(func(look: MarkerLook) -> int: return look.limit)
	_layout.fight_limits = looks.map(func(look: MarkerLook) -> int: return look.fight_limit)
	Options.changed.connect(func() -> void: _outdated = true)
	resized.connect(measure_room)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		_outdated = true


## Finds the panels again, as they come, go and change size.
func measure_room() -> void:
	_layout.set_room(get_rect(), HudPanels.rects(get_tree()))


func point_from(simulation: Simulation) -> void:
	_layout.set_labels(_find_labels())
	_layout.arrange(simulation, get_viewport().canvas_transform)
	var kinds: PackedByteArray = _layout.kinds
	if _outdated or kinds != _kinds:
		_dress(kinds)
	var marks: PackedVector4Array = _layout.marks
	var glare: float = HudStyle.pulse(3.0) * 0.8
	for index: int in marks.size():
		_pool[index].place(marks[index], glare)


func is_fighting() -> bool:
	return _layout.fighting


## The most urgent comes first.
func shown() -> Array[EdgeMarker]:
	return _pool.slice(0, _kinds.size())


func _find_labels() -> Array[Rect2]:
	var rects: Array[Rect2] = []
	for label: Control in get_tree().get_nodes_in_group(LABELS):
		if label.is_visible_in_tree():
			rects.append(label.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, label.size))
	return rects


func _dress(kinds: PackedByteArray) -> void:
	while _pool.size() < kinds.size():
		_pool.append(marker_scene.instantiate())
		add_child(_pool[-1])
	for index: int in range(kinds.size(), _kinds.size()):
		_pool[index].hide()
	for index: int in kinds.size():
		if _outdated or index >= _kinds.size() or kinds[index] != _kinds[index]:
			_pool[index].dress(looks[kinds[index]])
			_pool[index].show()
	_kinds = kinds
	_outdated = false
