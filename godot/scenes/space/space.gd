class_name Space
extends Node2D
## The world as the player sees, hears and flies it. Each child does one job, and finds the
## simulation here.

const QUALITIES: Array[StringName] = [&"low", &"medium", &"ultra"]

@export var simulation: Simulation

@onready var _effects: Effects = $Effects


func _ready() -> void:
	Options.changed.connect(_apply_quality)
	_apply_quality()


func _apply_quality() -> void:
	var quality: int = QUALITIES.find(Options.settings.get_choice(&"quality"))
	if quality != _effects.quality:
		_effects.quality = quality
