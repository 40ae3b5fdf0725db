@abstract class_name Poser
extends MenuCase
## Brings the game to moments worth a picture. Each pose starts afresh, in a sandbox.

## Long enough for a screen to fade in.
const SETTLE_TICKS := 24

## What to call and await for each picture, by the picture's name.
@abstract func poses() -> Dictionary[String, Callable]


func settle() -> void:
	await ticks(SETTLE_TICKS)


## Lets the game run without drawing it, which is far quicker in software rendering.
func skip(seconds: float) -> void:
	RenderingServer.render_loop_enabled = false
	await ticks(roundi(seconds * Engine.physics_ticks_per_second))
	RenderingServer.render_loop_enabled = true
