@abstract class_name Poser
extends MenuCase
## Brings the game to moments worth a picture. Each pose starts afresh, in a sandbox.

## Long enough for a screen to fade in.
const SETTLE_TICKS := 24
## Drawing is most of the cost in software rendering, so a pose is set up on few drawn frames.
const FRAMES_A_DRAWING := 25
const LAST_FRAMES := 2

var sparing := false:
	set(value):
		sparing = value
		RenderingServer.render_loop_enabled = true

## What to call and await for each picture, by the picture's name.
@abstract func poses() -> Dictionary[String, Callable]


func _process(_delta: float) -> void:
	if sparing:
		RenderingServer.render_loop_enabled = Engine.get_process_frames() % FRAMES_A_DRAWING == 0


func settle() -> void:
	await ticks(SETTLE_TICKS)
	while title != null and not title.vista.is_shown():
		await frames()
	while game != null and screens.is_guarded():
		await frames()
	sparing = false
	await frames(LAST_FRAMES)


## Lets the game run without drawing it, which is far quicker in software rendering.
func skip(seconds: float) -> void:
	var was_sparing := sparing
	sparing = false
	RenderingServer.render_loop_enabled = false
	await ticks(roundi(seconds * Engine.physics_ticks_per_second))
	sparing = was_sparing


func photograph() -> Image:
	await RenderingServer.frame_post_draw
	var image := get_viewport().get_texture().get_image()
	# On Low the viewport has an alpha channel, which the window ignores.
	image.convert(Image.FORMAT_RGB8)
	return image
