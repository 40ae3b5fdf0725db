class_name Space
extends Node2D
## The world as the player sees, hears and flies it. Each child does one job, and finds the
## simulation here.

## After every [constant TICKS_A_GLANCE]th tick, for all that changes slowly or is out of view.
signal glanced
## The window or the zoom has changed, perhaps during a pause, when there are no glances.
signal reframed

const TICKS_A_GLANCE: int = 4

@export var simulation: Simulation

var _ticks: int = 0

@onready var _effects: Effects = $Effects
## Gives the camera time to frame the new view.
@onready var _reframe_timer: Timer = $ReframeTimer
@onready var _bloom: CanvasLayer = $Bloom


func _ready() -> void:
	simulation.pads_batches = true
	simulation.stepped.connect(_on_stepped)
	# Deferred, until the system's ships have appeared.
	simulation.system_entered.connect(_warm_up.unbind(1), CONNECT_DEFERRED)
	Options.changed.connect(_apply_options)
	Options.changed.connect(_reframe_timer.start)
	get_viewport().size_changed.connect(_reframe_timer.start)
	_reframe_timer.timeout.connect(reframed.emit)
	_apply_options()


func _on_stepped() -> void:
	_ticks += 1
	if _ticks % TICKS_A_GLANCE == 0:
		glanced.emit()


func _warm_up() -> void:
	var warm_up: ShaderWarmUp = $ShaderWarmUp
	warm_up.adopt(self)
	for latecomer: Node in ($Fleet as Fleet).make_latecomers():
		warm_up.adopt(latecomer)
		latecomer.free()


func _apply_options() -> void:
	texture_filter = TEXTURE_FILTER_LINEAR if Graphics.is_low() else TEXTURE_FILTER_PARENT_NODE
	_bloom.visible = Graphics.quality() == Graphics.Quality.ULTRA
	if Graphics.quality() != _effects.quality:
		_effects.quality = Graphics.quality()
		if simulation.is_playing():
			_warm_up.call_deferred()
	if Graphics.flashes() != _effects.flashes:
		_effects.flashes = Graphics.flashes()
