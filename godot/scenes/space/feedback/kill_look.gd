class_name KillLook
extends Resource
## The pay-off of one rank of kill.

@export var burst: StringName = &"kill"
## The burst's size for each pixel of the ship's radius.
@export var size: float = 1.35
@export var sound: StringName = &"kill"
@export_range(0.0, 1.0) var shake: float = 0.48
## The ticks of [HitStop] that it asks for.
@export_range(0, 12) var stop_ticks: int = 0
