class_name HiveLook
extends Node2D
## A Hive's beacon and its wall, the beacon's name while the player is near, and the camera's lean.

## The beacon is named from this many times as far as it can be woken from.
@export var naming_reach: float = 2.6
## In the arena the view leans this share of the way to the beacon, to show less of the outside.
@export_range(0.0, 0.5) var lean_share: float = 0.18

@export_group("Parts")
@export var wall: ShaderSheet
@export var growth: Fader
@export var life: Fader
@export var caption: WorldCaption

var _hive: HiveView

@onready var _view: SwarmView = get_parent()
@onready var _simulation: Simulation = _view.simulation


func _ready() -> void:
	_simulation.system_entered.connect(_on_system_entered.unbind(1))
	_simulation.hive_stirred.connect(_show_stage.unbind(1))
	_simulation.hive_banked.connect(_show_stage.unbind(2))
	_simulation.hive_lost.connect(_show_stage)
	_view.space.glanced.connect(_on_glanced)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_on_glanced.call_deferred()


func _on_system_entered() -> void:
	_show_stage()
	if _hive != null:
		position = _hive.position
		wall.radius = _hive.radius
		reset_physics_interpolation()
		growth.settle()
		life.settle()


func _show_stage() -> void:
	_hive = _simulation.get_hive()
	visible = _hive != null
	caption.dismiss()
	_view.camera.lean = Vector2.ZERO
	if visible:
		growth.lit = _hive.running
		life.lit = _hive.running or _hive.stage == &"dormant"


func _on_glanced() -> void:
	if _hive == null:
		return
	var to_beacon: Vector2 = position - _simulation.get_player().position
	if _hive.running:
		_view.camera.lean = to_beacon * lean_share
	elif _hive.stage == &"dormant":
		_name_from(to_beacon.length())


func _name_from(distance: float) -> void:
	if distance >= _hive.reach * naming_reach:
		caption.dismiss()
		return
	var hint: String = tr("It sleeps until the system is clear.")
	if _simulation.get_status().cleared:
		hint = tr("Wake it to fight the Swarm for loot and crystal shards.")
	caption.present(tr("Hive"), hint, _view.camera.zoom)
