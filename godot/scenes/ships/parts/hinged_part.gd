class_name HingedPart
extends MovingPart
## A part that swings and slides to a pose of its own in each phase, and sways about that pose.

## How quickly it closes on its pose, as a share of the way in a second.
const EASING: float = 4.0

## Degrees from its place in the scene in the first, middle and last phase.
@export var angles: Vector3 = Vector3.ZERO
## The way that it slides, in pixels.
@export var slide: Vector2 = Vector2.ZERO
## The share of [member slide] that it has gone in the first, middle and last phase.
@export var slide_shares: Vector3 = Vector3(0.0, 0.5, 1.0)
## Degrees added at full charge.
@export var charged_angle: float = 0.0
@export var sway_degrees: float = 0.0
@export var sway_seconds: float = 3.0

var _sway_angle: float = 0.0

@onready var _rest: Transform2D = transform


func advance(fury: float, charge: float, delta: float) -> void:
	_sway_angle += TAU * delta / sway_seconds
	var swing: float = (
		blend(angles, fury) + charged_angle * charge + sway_degrees * sin(_sway_angle)
	)
	var step: float = minf(EASING * delta, 1.0)
	rotation = lerp_angle(rotation, _rest.get_rotation() + deg_to_rad(swing), step)
	position = position.lerp(_rest.origin + slide * blend(slide_shares, fury), step)
