class_name BeamLook
extends Node2D
## A continuous beam along local +X, with a flare at the muzzle and sparks where it lands.

## How far the glow reaches beyond twice the beam's half-width.
@export var glow_margin: float = 14.0
## The length over which a beam that hits nothing dies away.
@export var free_tip_fade: float = 70.0
## The scale of the flares for each pixel of glow.
@export var flare_scale: float = 0.01

var _flashes: float = 1.0

@onready var _strip: LightStrip = $Strip
@onready var _muzzle: Sprite2D = $Muzzle
@onready var _impact: Node2D = $Impact
@onready var _impact_flare: Sprite2D = $Impact/Flare
@onready var _sparks: CPUParticles2D = $Impact/Sparks


func _ready() -> void:
	hide_beam()


## [param heat], from 0 to 1, makes the beam brighter and wilder.
func show_beam(length: float, half_width: float, heat: float, hitting: bool) -> void:
	if not visible:
		show()
		_flashes = Graphics.flashes()
	var glow: float = half_width * 2.0 + glow_margin
	_strip.stretch(length, glow * 2.0)
	_strip.set_uniform(&"half_width", half_width)
	_strip.set_uniform(&"heat", heat)
	_strip.set_uniform(&"tip_fade", half_width if hitting else free_tip_fade)

	var flare: Vector2 = Vector2.ONE * glow * flare_scale * (1.0 + heat * 0.5)
	var flicker: float = randf_range(-1.0, 1.0) * _flashes
	_muzzle.scale = flare * (1.0 + flicker * 0.1)
	_impact_flare.scale = flare * (1.0 + _flashes * 0.45 + flicker * 0.25)
	_impact_flare.rotation = flicker * PI
	_impact_flare.visible = hitting
	_impact.position.x = length
	_sparks.emitting = hitting


func hide_beam() -> void:
	hide()
	_sparks.emitting = false
