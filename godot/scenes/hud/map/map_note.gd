class_name MapNote
extends RefCounted
## Something that a layer of the map has drawn, for the large map's names and legend.

## One of [constant MapLegend.KINDS].
var kind: StringName
var glyph: Texture2D
var colour: Color
var place: Vector2
## On the map, in pixels.
var area: Rect2
## What is written beside it, or "".
var title: String
