class_name ShaderWarmUp
extends Node2D
## Draws a stand-in for each thing that it adopts, too small to see, for a few frames.
##
## A renderer compiles a shader when it first draws with it, which would stall a fight. A software
## one compiles again for each kind of mesh, picture and filter and each number of instances, so a
## stand-in has all of those in common with what it stands for.

const FRAMES: int = 3
const COPIED: Array[StringName] = [
	&"material", &"texture", &"texture_repeat", &"mesh", &"polygon", &"polygons", &"amount"
]
## The likely counts of [member Simulation.pads_batches].
const BATCHES: Array[int] = [16, 32, 64, 128, 256]

var _frames_left: int = 0
var _adopted: Dictionary[Array, bool] = {}


func _ready() -> void:
	_set_active(_frames_left > 0)


# The shapes that controls and scripts draw with no material of their own.
func _draw() -> void:
	var corners: PackedVector2Array = [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN]
	draw_line(Vector2.ZERO, Vector2.ONE, Color.WHITE)
	draw_line(Vector2.ZERO, Vector2.ONE, Color.WHITE, SmoothLine.width(2.0), true)
	draw_polyline(corners, Color.WHITE, SmoothLine.width(2.0), true)
	draw_colored_polygon(corners, Color.WHITE)
	draw_style_box(StyleBoxFlat.new(), Rect2(Vector2.ZERO, Vector2.ONE))


func _process(_delta: float) -> void:
	if not is_visible_in_tree():
		return
	# Anything off screen would be culled before it is drawn.
	global_position = get_canvas_transform().affine_inverse() * get_viewport_rect().get_center()
	_frames_left -= 1
	if _frames_left < 0:
		_set_active(false)
		_adopted.clear()
		for stand_in: Node in get_children():
			stand_in.queue_free()


## Takes [param node] and all below it, hidden or not. It need not be in the tree, or stay alive.
func adopt(node: Node, filter: TextureFilter = TEXTURE_FILTER_PARENT_NODE) -> void:
	if node is ShaderWarmUp or node is Viewport or (node is CanvasLayer and not node.visible):
		return
	var item: CanvasItem = node as CanvasItem
	if item != null:
		if item.texture_filter != TEXTURE_FILTER_PARENT_NODE:
			filter = item.texture_filter
		if item.material != null or item.get(&"texture") != null or item is TextureProgressBar:
			_adopt_item(item, filter)
	# The copies in a pool are all alike.
	for child: Node in [node.get_child(0)] if node is EffectPool else node.get_children():
		adopt(child, filter)


func _adopt_item(item: CanvasItem, filter: TextureFilter) -> void:
	var paint: ShaderMaterial = item.material as ShaderMaterial
	var program: Resource = (paint.shader as Resource) if paint != null else item.material
	var traits: Array = [
		item.get_class(), program, filter, item.get(&"texture"), item.get(&"amount")
	]
	if _adopted.has(traits):
		return
	_adopted[traits] = true
	for stand_in: CanvasItem in _shapes_like(item):
		for property: StringName in COPIED:
			if item.get(property) != null:
				stand_in.set(property, item.get(property))
		stand_in.texture_filter = filter
		add_child(stand_in)
	_frames_left = FRAMES
	_set_active(true)


func _set_active(on: bool) -> void:
	visible = on
	set_process(on)


static func _shapes_like(item: CanvasItem) -> Array:
	var sheet: ShaderSheet = item as ShaderSheet
	if item is MultiMeshInstance2D:
		return BATCHES.map(_batch.bind((item as MultiMeshInstance2D).multimesh))
	if item is CPUParticles2D:
		var emitter: CPUParticles2D = CPUParticles2D.new()
		emitter.local_coords = true
		emitter.explosiveness = 1.0
		return [emitter]
	if item is Line2D:
		# A ribbon's shader places its points itself, so they have to be small too.
		var ribbon: Line2D = Line2D.new()
		ribbon.points = [Vector2.ZERO, Vector2(0.01, 0.0)]
		ribbon.width = 0.01
		ribbon.gradient = (item as Line2D).gradient
		ribbon.texture_mode = (item as Line2D).texture_mode
		return [ribbon]
	if item is TextureProgressBar:
		var dial: TextureProgressBar = item.duplicate(0)
		dial.ratio = 0.4
		dial.show()
		return [dial]
	if item is Polygon2D:
		return [Polygon2D.new()]
	if sheet != null and sheet.stood_in:
		return []
	if item is MeshInstance2D or (sheet != null and sheet.length == 0.0):
		var disc: MeshInstance2D = MeshInstance2D.new()
		disc.mesh = ShaderSheet.arc(0.0, 1.0)
		return [disc]
	return [_rectangle()]


static func _batch(count: int, like: MultiMesh) -> Node2D:
	var batch: MultiMeshInstance2D = MultiMeshInstance2D.new()
	batch.multimesh = MultiMesh.new()
	batch.multimesh.use_custom_data = like.use_custom_data
	batch.multimesh.mesh = like.mesh
	batch.multimesh.instance_count = count
	batch.multimesh.set_instance_transform_2d(0, Transform2D.IDENTITY)
	return batch


static func _rectangle() -> Node2D:
	var sprite: Sprite2D = Sprite2D.new()
	sprite.texture = CanvasTexture.new()
	return sprite
