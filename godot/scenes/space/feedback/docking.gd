extends Node2D
## The station's tractor beam, which reaches for a ship that may dock, and the clamps that take it.

@export var effects: Effects
@export var beam: TetherLook

var _dock: GameCommand = GameCommand.dock()

@onready var _simulation: Simulation = (owner as Space).simulation


func _ready() -> void:
	set_physics_process(false)
	(owner as Space).glanced.connect(_on_glanced)
	_simulation.system_entered.connect(_on_system_entered)
	_simulation.journey.docked.connect(_clamp.bind(&"dock"))
	_simulation.journey.undocked.connect(_clamp.bind(&"undock"))


func _physics_process(_delta: float) -> void:
	beam.link(_simulation.get_player().position)


func _on_system_entered(_level: int) -> void:
	position = _simulation.get_layout().station
	reset_physics_interpolation()
	_reach_out(false)


func _on_glanced() -> void:
	_reach_out(_simulation.can(_dock))


func _reach_out(on: bool) -> void:
	set_physics_process(on)
	if not on:
		beam.hide()


func _clamp(cue: StringName) -> void:
	# A ship that arrives docked has no node yet.
	var player: Ship = _simulation.get_player()
	effects.play(&"dock", position if player == null else player.position)
	Audio.play(cue)
