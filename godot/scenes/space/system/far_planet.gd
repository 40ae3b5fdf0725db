class_name FarPlanet
extends Node2D
## A giant far below the plane of flight, which is in view from where the ship arrives.
## Low does without it.

@export var planet: PlanetLook
@export var radius: float = 230.0
## Where it stands in the first view: to the side, clear of the HUD's corners and of the gate.
@export var first_offset: Vector2 = Vector2(440.0, 20.0)
## How far it moves across the screen for each pixel that the camera does.
@export_range(0.0, 1.0) var parallax: float = 0.3
@export_range(0.0, 1.0) var mist: float = 0.35

var _start: Vector2 = Vector2.ZERO
var _offset: Vector2 = Vector2.ZERO


func setup(layout: SystemLayout, region: RegionLook) -> void:
	visible = not Graphics.is_low()
	if not visible:
		return
	_start = layout.start
	# On the side away from the star, so that it shows its lit face.
	_offset = first_offset * Vector2(1.0 if _start.x > 0.0 else -1.0, 1.0)
	planet.belong_to(region)
	planet.setup(radius, hash(layout.look_seed), -_start, false)
	planet.veil(Color(region.gas_colour.darkened(0.8), mist))
	follow(_start)


func follow(camera_centre: Vector2) -> void:
	position = camera_centre + _offset - (camera_centre - _start) * parallax
