extends Node2D
## Shows the power-ups that wait in an arena.

@export var look_scene: PackedScene

var _shown: int = 0

@onready var _view: SwarmView = get_parent()


func _ready() -> void:
	_view.simulation.system_entered.connect(_refresh.unbind(1))
	_view.simulation.power_up_appeared.connect(_refresh.unbind(1))
	_view.simulation.power_up_taken.connect(_refresh.unbind(2))
	_view.space.glanced.connect(_on_glanced)
	add_child(look_scene.instantiate())


func _on_glanced() -> void:
	if _shown > 0:
		_refresh()


func _refresh() -> void:
	var power_ups: Array[PowerUpView] = _view.simulation.get_power_ups()
	_shown = power_ups.size()
	for look: PowerUpLook in RowList.fill(self, look_scene, _shown):
		look.present(power_ups[look.get_index()])
