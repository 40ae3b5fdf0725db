class_name PanelPicture
extends SubViewport
## On Low, shows its parent panel as one picture, painted when the panel asks. A panel is dozens
## of draw calls, and changes in few frames.
##
## Only the drawing is moved here. The panel keeps its place in the tree and in its layout.

## How far the panel draws outside its own rectangle.
@export var overhang: float = 0.0
@export var material: Material

var _stand_in: RID
var _in_use: bool = false
var _opacity: float = 1.0

@onready var _panel: Control = get_parent()
@onready var _holder: CanvasItem = _panel.get_parent()


func _ready() -> void:
	_stand_in = RenderingServer.canvas_item_create()
	RenderingServer.canvas_item_set_parent(_stand_in, _holder.get_canvas_item())
	RenderingServer.canvas_item_set_draw_index(_stand_in, _panel.get_index())
	RenderingServer.canvas_item_set_material(_stand_in, material.get_rid())
	RenderingServer.canvas_item_set_default_texture_filter(
		_stand_in, RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	)
	_panel.item_rect_changed.connect(repaint)
	_panel.visibility_changed.connect(repaint)
	Options.changed.connect(_apply_quality)
	_apply_quality()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _stand_in.is_valid():
		RenderingServer.free_rid(_stand_in)


func repaint() -> void:
	RenderingServer.canvas_item_clear(_stand_in)
	if not (_in_use and _panel.is_visible_in_tree()):
		return
	# The picture's pixels are the window's, at any scale of the interface.
	var to_window: Transform2D = _panel.get_viewport().get_final_transform()
	to_window = to_window.translated_local(_holder_as_drawn())
	var bounds: Rect2 = to_window * _panel.get_rect().grow(overhang)
	var area: Rect2 = Rect2(bounds.position.floor(), bounds.end.ceil() - bounds.position.floor())
	size = area.size
	canvas_transform = to_window.translated(-area.position)
	render_target_update_mode = UPDATE_ONCE
	RenderingServer.canvas_item_set_transform(_stand_in, to_window.affine_inverse())
	RenderingServer.canvas_item_add_texture_rect(_stand_in, area, get_texture().get_rid())


## Of the panel, whether it is drawn as a picture or not.
func set_opacity(opacity: float) -> void:
	_opacity = opacity
	# The picture is premultiplied.
	RenderingServer.canvas_item_set_modulate(_stand_in, Color.WHITE * opacity)
	_panel.modulate.a = 1.0 if _in_use else opacity


## Each control is drawn at a whole place within its parent, which its global position ignores.
func _holder_as_drawn() -> Vector2:
	var place: Vector2 = Vector2.ZERO
	var above: Control = _panel.get_parent_control()
	while above != null:
		place += (above.position + Vector2(0.5, 0.5)).floor()
		above = above.get_parent_control()
	return place


func _apply_quality() -> void:
	_in_use = Graphics.is_low()
	var canvas: RID = world_2d.canvas if _in_use else _holder.get_canvas_item()
	RenderingServer.canvas_item_set_parent(_panel.get_canvas_item(), canvas)
	set_opacity(_opacity)
	repaint()
