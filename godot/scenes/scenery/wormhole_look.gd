class_name WormholeLook
extends OpeningLook
## The wormhole. Where it leads more than one way, a mouth for each route circles its rim.

## Both are shares of the wormhole's radius.
const MOUTH_SIZE: float = 0.5
const MOUTH_ORBIT: float = 1.3

@export var mouth_scene: PackedScene
@export var mouths: Node2D
## Radians a second.
@export var spin: float = 0.12


func _process(delta: float) -> void:
	if mouths.visible:
		for mouth: Node2D in mouths.get_children():
			mouth.position = mouth.position.rotated(spin * delta)


## To be called after [method setup], with the id of each route's kind.
func show_routes(kinds: PackedStringArray) -> void:
	var count: int = kinds.size() if kinds.size() > 1 else 0
	for mouth: ShaderSheet in RowList.fill(mouths, mouth_scene, count):
		var colour: Color = RouteStyle.colour(kinds[mouth.get_index()])
		var bearing: float = TAU * mouth.get_index() / count
		mouth.position = Vector2.UP.rotated(bearing) * sheet.radius * MOUTH_ORBIT
		mouth.radius = sheet.radius * MOUTH_SIZE
		mouth.put(&"inner_colour", colour)
		mouth.put(&"outer_colour", colour.darkened(0.3))
		(mouth.get_node(^"Sign") as Sprite2D).texture = Icons.route(kinds[mouth.get_index()])
		mouth.reset_physics_interpolation()


## Nothing shows while it is shut, and the mouths part from it as it ends its opening.
func _on_fader_changed(level: float) -> void:
	sheet.visible = level > 0.0
	var parting: float = smoothstep(0.55, 1.0, level)
	mouths.visible = parting > 0.0
	mouths.scale = Vector2.ONE * maxf(parting, 0.01)
