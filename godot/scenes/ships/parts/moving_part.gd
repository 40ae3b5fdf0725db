@abstract class_name MovingPart
extends Node2D
## A pivot that moves the pictures below it. HullLook advances it unless the ship is stunned.

## [param phase] is 0, 1 or 2, and [param charge] is how far a heavy attack has wound up.
@abstract func advance(phase: int, charge: float, delta: float) -> void
