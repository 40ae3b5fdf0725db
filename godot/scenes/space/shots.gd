extends Node2D
## Draws the shots in view, with one layer for each look. A look's own z_index sets what it covers.

## For the longest trail, and for the camera's shake.
const VIEW_MARGIN: float = 300.0

@export var looks: LookShelf
@export var camera: ChaseCamera

var _look_ids: PackedStringArray = []
var _multimeshes: Array[MultiMesh] = []

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_lay_layers.unbind(1))
	Session.packs.presented.connect(_drop_layers)


func _process(_delta: float) -> void:
	_simulation.set_shot_view(camera.view.grow(VIEW_MARGIN))
	_simulation.fill_all_shots(_multimeshes)


func _lay_layers() -> void:
	if _simulation.get_shot_looks() == _look_ids:
		return
	_drop_layers()
	_look_ids = _simulation.get_shot_looks()
	for id: String in _look_ids:
		var layer: MultiMeshInstance2D = looks.make(id)
		add_child(layer)
		_multimeshes.append(layer.multimesh)


## A game that is loaded over this one may have other packs, with other looks.
func _drop_layers() -> void:
	for layer: Node in get_children():
		layer.queue_free()
	_look_ids = []
	_multimeshes.clear()
