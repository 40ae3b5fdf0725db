class_name RefitHall
extends ColorRect
## What a large window shows round the refit screen: a hangar, or the Natives' dock.

## Each is the right half of a hall.
@export var hangar: Texture2D
@export var dock: Texture2D


func show_place(docked: bool) -> void:
	%Left.texture = dock if docked else hangar
	%Right.texture = %Left.texture
