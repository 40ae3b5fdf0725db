class_name Horde
extends Node2D
## Draws the Swarm: one layer for each kind of creature, one for eggs and one for remains.

@export var looks: LookShelf
@export var eggs: MultiMeshInstance2D
@export var remains: MultiMeshInstance2D

## By kind, in the simulation's order.
var layers: Array[CreatureLook] = []

var _kinds: PackedStringArray = []

@onready var _simulation: Simulation = (get_parent() as SwarmView).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_on_system_entered.unbind(1))


func _process(_delta: float) -> void:
	visible = _simulation.shows_swarm()
	if not visible:
		return
	for kind: int in layers.size():
		_simulation.fill_creatures(kind, layers[kind].multimesh)
	_simulation.fill_eggs(eggs.multimesh)
	_simulation.fill_remains(remains.multimesh)


func _on_system_entered() -> void:
	if _simulation.get_creature_kinds() == _kinds:
		return
	_kinds = _simulation.get_creature_kinds()
	for layer: CreatureLook in layers:
		layer.queue_free()
	layers.clear()
	for kind: String in _kinds:
		layers.append(looks.make(kind))
		add_child(layers[-1])
