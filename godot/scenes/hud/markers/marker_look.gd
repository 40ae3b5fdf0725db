class_name MarkerLook
extends Resource
## How one kind of edge marker looks.

enum Caption { NONE, COUNT, DISTANCE }

## With none it is a bare arrowhead, which a crowd of markers can afford.
@export var glyph: Texture2D
## A colour of the Theme's palette.
@export var colour: StringName = &"hostile"
@export var scale: float = 1.0
## Half the side of the square that it takes, with its arrow and its caption.
@export var clearance: float = 26.0
@export var caption: Caption = Caption.NONE
## Of the caption's centre, towards the middle of the screen on each axis.
@export var caption_offset: Vector2 = Vector2.ZERO
@export var opacity: float = 1.0
## Its opacity while an enemy is awake.
@export var fight_opacity: float = 1.0
@export var flashes: bool = false
