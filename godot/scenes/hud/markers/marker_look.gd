class_name MarkerLook
extends Resource
## How one kind of edge marker looks.

enum Caption { NONE, COUNT, DISTANCE }

## With none it is a pair of chevrons, which a crowd of markers can afford.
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
@export var flashes: bool = false

@export_group("Crowding")
## Things within this angle of a nearer one share its marker.
@export_range(0.0, 90.0, 1.0, "radians_as_degrees") var spread: float = 0.0
## How many there may be, and how many while an enemy is awake. The nearest are kept.
@export_range(0, 255) var limit: int = 255
@export_range(0, 255) var fight_limit: int = 255
