class_name OwnEffects
extends Node
## Thins the effects of the player's side out as they multiply, so that they never hide a fight.

## The share of its light that such an effect keeps: the player's option, less in a crowd.
static var strength: float = 1.0:
	set(value):
		strength = value
		RenderingServer.global_shader_parameter_set(&"own_effects", value)

@export var shots: Shots
## Clutter is counted in shots in view. Up to this much, nothing is thinned.
@export var plain_clutter: float = 12.0
@export_range(0.0, 1.0) var thinnest: float = 0.3
@export var arc_clutter: float = 2.0
## For each pixel of a blast's radius.
@export var blast_clutter: float = 0.11
## The share of the clutter of arcs and blasts that is left at the next glance.
@export_range(0.0, 1.0) var clutter_kept: float = 0.85
## The share of the way back that it goes in a glance. It thins at once, for a volley's sake.
@export_range(0.0, 1.0) var recovery: float = 0.15

## What the crowd alone leaves of [member strength].
var crowd_share: float = 1.0

var _shot_clutter: float = 0.0
var _passing_clutter: float = 0.0

@onready var _space: Space = owner


func _ready() -> void:
	_space.simulation.fight.arced.connect(_on_arced.unbind(2))
	_space.simulation.fight.blasted.connect(_on_blasted)
	_space.glanced.connect(_on_glanced)
	Options.changed.connect(_apply)
	_apply()


func _exit_tree() -> void:
	strength = 1.0


## For what the player aims with, such as a beam, which fades less than its glow.
static func core_strength() -> float:
	return sqrt(strength)


func _on_arced() -> void:
	_passing_clutter += arc_clutter


func _on_blasted(_at: Vector2, radius: float, hostile: bool) -> void:
	if not hostile:
		_passing_clutter += blast_clutter * radius
		_thin()


func _on_glanced() -> void:
	_shot_clutter = shots.own_clutter()
	_passing_clutter *= clutter_kept
	crowd_share = lerpf(crowd_share, 1.0, recovery)
	_thin()


func _thin() -> void:
	var clutter: float = maxf(_shot_clutter + _passing_clutter, plain_clutter)
	crowd_share = clampf(sqrt(plain_clutter / clutter), thinnest, crowd_share)
	_apply()


func _apply() -> void:
	strength = crowd_share * Options.settings.get_number(&"own_effects")
