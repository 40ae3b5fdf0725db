class_name SmoothLine
## Keeps an antialiased line as wide in every Godot. From 4.7 on, the engine narrows such a line to
## make room for its soft edge, and halves a thin one.

const FIRST_TO_NARROW: int = 0x040700
## The width of the soft edge, in pixels.
const FEATHER: float = 1.25


## What to give a `draw_` function for a line whose solid part is [param solid] pixels wide.
static func width(solid: float) -> float:
	var version: int = Engine.get_version_info()["hex"]
	return widened(solid) if version >= FIRST_TO_NARROW else solid


## Undoes the narrowing. That halves a line up to two feathers wide, takes half a feather from one
## over four feathers wide, and blends the two in between.
static func widened(solid: float) -> float:
	var feathers: float = solid / FEATHER
	if feathers <= 1.0:
		return solid * 2.0
	if feathers <= 3.5:
		return FEATHER * (0.5 + sqrt(4.0 * feathers - 1.75))
	return solid + FEATHER / 2.0
