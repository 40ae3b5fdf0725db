class_name WormholeWatch
extends Node
## Notices the ship flying into the middle of the open wormhole, once for each approach.

signal entered

## The middle, as a share of the wormhole's radius.
@export_range(0.1, 1.0) var middle: float = 0.6

var simulation: Simulation

var _layout: SystemLayout
var _armed: bool = true
var _jump: GameCommand = GameCommand.jump(false)


func _ready() -> void:
	simulation.system_entered.connect(_on_system_entered.unbind(1))
	simulation.stepped.connect(_on_stepped)


## Keeps quiet until the ship has left the wormhole's reach.
func disarm() -> void:
	_armed = false


func _on_system_entered() -> void:
	# An expedition goes on by its chart.
	_layout = null if simulation.get_mode_features().has_chart else simulation.get_layout()
	_armed = true


func _on_stepped() -> void:
	var ship: Ship = simulation.get_player()
	if ship == null or _layout == null or not simulation.can(_jump):
		_armed = true
	elif _armed and ship.position.distance_to(_layout.wormhole) < _layout.wormhole_radius * middle:
		disarm()
		entered.emit()
