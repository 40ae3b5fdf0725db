class_name BoundaryLook
extends Node2D
## The soft edge of a system, centred on the star. It shows only near the player.

## The player sees the edge from this far away.
@export var sight: float = 680.0
## How far the curtain reaches beyond the edge, at each quality.
@export var depths: PackedFloat32Array = PackedFloat32Array([90.0, 230.0, 230.0])
@export var curtain: ShaderSheet


func setup(radius: float) -> void:
	curtain.radius = radius
	curtain.outer_margin = depths[Graphics.quality()]
	curtain.put(&"depth", curtain.outer_margin)
	curtain.put(&"sight", sight)


func follow(player: Vector2) -> void:
	curtain.visible = player.length() > curtain.radius - sight
	if curtain.visible:
		curtain.put(&"player", player.limit_length(curtain.radius))
