extends Node2D
## Draws the shots in view, with one layer for each look. A look's own z_index sets what it covers.

## For the longest trail, and for the camera's shake.
const VIEW_MARGIN: float = 300.0

@export var looks: LookShelf
@export var camera: ChaseCamera

var _layers: Dictionary[String, MultiMeshInstance2D] = {}

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	_simulation.system_entered.connect(_add_layers.unbind(1))
	Session.packs.presented.connect(_drop_layers)


func _process(_delta: float) -> void:
	_simulation.set_shot_view(camera.view.grow(VIEW_MARGIN))
	for look: String in _layers:
		_simulation.fill_shots(look, _layers[look].multimesh)


func _add_layers() -> void:
	for look: String in _simulation.get_shot_looks():
		if not _layers.has(look):
			_layers[look] = looks.make(look)
			add_child(_layers[look])


## A game that is loaded over this one may have other packs, with other looks.
func _drop_layers() -> void:
	for layer: MultiMeshInstance2D in _layers.values():
		layer.queue_free()
	_layers.clear()
