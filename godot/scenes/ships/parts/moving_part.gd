@abstract class_name MovingPart
extends Node2D
## A pivot that moves the pictures below it. HullLook advances it unless the ship is stunned.

## [param fury] runs from 0 in the first phase to 1 in the last, and [param charge] is how far a
## heavy attack has wound up.
@abstract func advance(fury: float, charge: float, delta: float) -> void


## Blends between the values for the first phase, the middle one and the last.
static func blend(values: Vector3, fury: float) -> float:
	return lerpf(values.y, values.z if fury > 0.5 else values.x, absf(fury * 2.0 - 1.0))
