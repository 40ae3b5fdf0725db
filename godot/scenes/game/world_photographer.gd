class_name WorldPhotographer
extends SubViewport
## Takes the thumbnails of saves. It draws the world again, small and without the HUD or menus, and
## reads the result a frame later, so that nothing waits for the graphics card.

signal taken(jpeg: PackedByteArray)

const JPEG_QUALITY: float = 0.85

## The world, with its sky on a [Backdrop].
@export var space: Node2D
## What hides the world for a moment after a jump.
@export var tunnel: CanvasItem
## How much of the window's height is in the picture.
@export_range(0.3, 1.0) var framing: float = 0.7

var _skies: Array[CanvasLayer] = []
var _exposed: bool = false


func _ready() -> void:
	set_process(false)
	world_2d = space.get_world_2d()
	for sky: CanvasLayer in space.find_children("*", "Backdrop", true, false):
		RenderingServer.viewport_attach_canvas(get_viewport_rid(), sky.get_canvas())
		RenderingServer.viewport_set_canvas_stacking(
			get_viewport_rid(), sky.get_canvas(), sky.layer, 0
		)
		_skies.append(sky)


func _process(_delta: float) -> void:
	# Behind the curtain a new system's pictures are still being baked.
	var in_sight: bool = Session.curtain.is_open() and not tunnel.is_visible_in_tree()
	if not (in_sight and RenderingServer.render_loop_enabled):
		_exposed = false
	elif _exposed:
		_develop()
	else:
		_expose()


## Emits [signal taken] soon, unless the game has no window.
func take() -> void:
	set_process(DisplayServer.get_name() != "headless")


func _expose() -> void:
	var window: Vector2 = space.get_viewport_rect().size
	var zoom: float = maxf(size.x / window.x, size.y / window.y) / framing
	var lens: Transform2D = Transform2D(
		0.0, Vector2.ONE * zoom, 0.0, (Vector2(size) - window * zoom) / 2.0
	)
	# In the window's format, or a software renderer would compile every shader in sight again.
	transparent_bg = space.get_viewport().transparent_bg
	canvas_transform = lens * space.get_canvas_transform()
	for sky: CanvasLayer in _skies:
		RenderingServer.viewport_set_canvas_transform(
			get_viewport_rid(), sky.get_canvas(), lens * sky.get_final_transform()
		)
	render_target_update_mode = UPDATE_ONCE
	_exposed = true


func _develop() -> void:
	set_process(false)
	_exposed = false
	var image: Image = get_texture().get_image()
	image.convert(Image.FORMAT_RGB8)
	# It was drawn at twice the size, which smooths the edges.
	image.shrink_x2()
	taken.emit(image.save_jpg_to_buffer(JPEG_QUALITY))
