class_name Shots
extends Node2D
## Draws the shots in view, with one layer for each look. A look's own z_index sets what it covers.

## For the longest trail, and for the camera's shake.
const VIEW_MARGIN: float = 300.0
## A field clutters the view as much as this many shots.
const FIELD_CLUTTER: float = 5.0
const OWN_Z: int = -5
const HOSTILE_Z: int = 10

@export var looks: LookShelf
@export var camera: ChaseCamera

var _look_ids: PackedStringArray = []
var _multimeshes: Array[MultiMesh] = []
## What each shot adds to the clutter, by the index of each of the player's looks.
var _clutters: Dictionary[int, float] = {}
var _layers: Array[MultiMeshInstance2D] = []

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_lay_layers.unbind(1))
	_simulation.system_entered.connect(_take_sides.unbind(1), CONNECT_DEFERRED)
	_simulation.inventory.refitted.connect(_take_sides, CONNECT_DEFERRED)
	Session.packs.presented.connect(_drop_layers)


func _process(_delta: float) -> void:
	_simulation.set_shot_view(camera.view.grow(VIEW_MARGIN))
	_simulation.fill_all_shots(_multimeshes)


## How much of the view the player's side fills, counted in shots.
func own_clutter() -> float:
	var counts: PackedInt32Array = _simulation.get_shot_counts()
	var clutter: float = 0.0
	for index: int in _clutters:
		if index < counts.size():
			clutter += counts[index] * _clutters[index]
	return clutter


func _lay_layers() -> void:
	if _simulation.get_shot_looks() == _look_ids:
		return
	_drop_layers()
	_look_ids = _simulation.get_shot_looks()
	for id: String in _look_ids:
		var layer: MultiMeshInstance2D = looks.make(id)
		add_child(layer)
		_layers.append(layer)
		_multimeshes.append(layer.multimesh)


## A pack's look says nothing of its side, so it counts as hostile unless the player has it fitted.
func _take_sides() -> void:
	var player: Ship = _simulation.get_player()
	if player == null:
		return
	var fitted: Array = player.get_weapons().map(func(gun: Weapon) -> String: return gun.get_look())
	_clutters.clear()
	for index: int in _layers.size():
		var layer: MultiMeshInstance2D = _layers[index]
		var paint: ShaderMaterial = layer.material
		if looks.is_fallback(layer):
			paint.set_shader_parameter(&"is_own", _look_ids[index] in fitted)
			layer.z_index = OWN_Z if _look_ids[index] in fitted else HOSTILE_Z
		if paint.get_shader_parameter(&"is_own"):
			_clutters[index] = FIELD_CLUTTER if layer is FieldLayer else 1.0


## A game that is loaded over this one may have other packs, with other looks.
func _drop_layers() -> void:
	for layer: Node in get_children():
		layer.queue_free()
	_look_ids = []
	_layers.clear()
	_multimeshes.clear()
	_clutters.clear()
