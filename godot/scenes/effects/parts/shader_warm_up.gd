class_name ShaderWarmUp
extends Node2D
## Draws its children, too small to see, for the first few frames that it is visible.
## The Compatibility renderer compiles a shader when it first draws with it, which would
## otherwise stall the first fight. Each child is of the node type that uses its shader in play.

## The warm-up is about to draw at this point, which is on screen.
signal started(at: Vector2)

const FRAMES: int = 4

@export var mesh: Mesh
@export var texture: Texture2D

var _frames_left: int = FRAMES
var _started: bool = false
var _adopted: Dictionary[Shader, bool] = {}


func _process(_delta: float) -> void:
	if not is_visible_in_tree():
		return
	# Anything off screen would be culled before it is drawn.
	global_position = get_canvas_transform().affine_inverse() * get_viewport_rect().get_center()
	if not _started:
		_started = true
		started.emit(position)
	_frames_left -= 1
	if _frames_left == 0:
		hide()
		process_mode = PROCESS_MODE_DISABLED


## Draws with each new shader of the sprites, sheets and meshes below [param root] too.
func adopt(root: Node) -> void:
	for item: Node2D in root.find_children("*", "Node2D", true, false):
		var used: ShaderMaterial = item.material as ShaderMaterial
		# A ribbon's shader places its points itself, so a stand-in could not be shrunk.
		if used == null or item is Line2D or _adopted.has(used.shader):
			continue
		_adopted[used.shader] = true
		var stand_in: Node2D = _stand_in_for(item)
		# A copy, so that the pictures baked for one system are not kept for ever.
		stand_in.material = ShaderMaterial.new()
		(stand_in.material as ShaderMaterial).shader = used.shader
		add_child(stand_in)
		_frames_left = FRAMES
		show()
		process_mode = PROCESS_MODE_ALWAYS


## The renderer compiles a shader once each for rectangles, meshes and their instances.
func _stand_in_for(item: Node2D) -> Node2D:
	if item is MultiMeshInstance2D:
		var crowd: MultiMeshInstance2D = MultiMeshInstance2D.new()
		crowd.multimesh = MultiMesh.new()
		crowd.multimesh.use_custom_data = true
		crowd.multimesh.mesh = mesh
		crowd.multimesh.instance_count = 1
		crowd.multimesh.set_instance_transform_2d(0, Transform2D.IDENTITY)
		return crowd
	if item is Sprite2D or (item is ShaderSheet and (item as ShaderSheet).length > 0.0):
		var sprite: Sprite2D = Sprite2D.new()
		sprite.texture = texture
		return sprite
	var shape: MeshInstance2D = MeshInstance2D.new()
	shape.mesh = mesh
	return shape
