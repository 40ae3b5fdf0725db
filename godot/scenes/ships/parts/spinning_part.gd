class_name SpinningPart
extends MovingPart
## A part that turns without end, at a speed of its own in each phase.

## Degrees a second in the first, middle and last phase.
@export var speeds: Vector3 = Vector3(30.0, 60.0, 90.0)
## How many times faster it turns at full charge.
@export var charged_factor: float = 3.0


func advance(fury: float, charge: float, delta: float) -> void:
	rotate(deg_to_rad(blend(speeds, fury)) * lerpf(1.0, charged_factor, charge) * delta)
