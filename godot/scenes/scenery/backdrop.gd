class_name Backdrop
extends CanvasLayer
## The sky behind a system. A larger window shows more of it, at the same scale.

## Dust streaks are as long as the distance flown in this time.
@export var exposure_seconds: float = 0.09
## Slower flight than this leaves the dust as points.
@export var streak_from_speed: float = 150.0
@export var space: DeepSpace


func _ready() -> void:
	get_viewport().size_changed.connect(_centre)
	_centre()


func set_streak(velocity: Vector2) -> void:
	space.streak_dust(velocity.move_toward(Vector2.ZERO, streak_from_speed) * exposure_seconds)


func _centre() -> void:
	space.position = get_viewport().get_visible_rect().size / 2.0
