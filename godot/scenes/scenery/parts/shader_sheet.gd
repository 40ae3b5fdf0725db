@tool
class_name ShaderSheet
extends Node2D
## A disc, ring or lane for a shader to paint, cut to size so that no pixel is shaded in vain.
##
## On a ring, UV.x is the share of a turn. The material must be local to its scene.

const RING_SEGMENTS: int = 192
const DISC_SEGMENTS: int = 24

## The size that the shader draws to. The mesh's edges are measured from it.
@export var radius: float = 100.0:
	set(value):
		radius = value
		queue_redraw()
## Above 0, the sheet is a lane along +X whose half-width is its outer edge.
@export var length: float = 0.0:
	set(value):
		length = value
		queue_redraw()
@export var inner_share: float = 0.0
@export var outer_share: float = 1.0
## Pixels added inside the inner edge.
@export var inner_margin: float = 0.0
## Pixels added outside the outer edge.
@export var outer_margin: float = 2.0

## A [StillPicture] is showing in its place.
var stood_in: bool = false:
	set(value):
		stood_in = value
		queue_redraw()

var _mesh: ArrayMesh


func _draw() -> void:
	put(&"radius", radius)
	put(&"lane_length", length)
	if length > 0.0:
		draw_rect(Rect2(0.0, -reach(), length, reach() * 2.0), Color.WHITE)
	elif not stood_in:
		_mesh = make_mesh()
		draw_mesh(_mesh, null)


## The distance to the outer edge.
func reach() -> float:
	return radius * outer_share + outer_margin


func make_mesh() -> ArrayMesh:
	return arc(maxf(radius * inner_share - inner_margin, 0.0), reach())


## Sets one of the shader's uniforms.
func put(uniform: StringName, value: Variant) -> void:
	if material is ShaderMaterial:
		(material as ShaderMaterial).set_shader_parameter(uniform, value)


## A whole ring starts at the top. A part of one, [param angle] wide, is centred on +X.
static func arc(inner: float, outer: float, angle: float = TAU) -> ArrayMesh:
	var points: PackedVector2Array = []
	var uvs: PackedVector2Array = []
	var whole: bool = angle >= TAU
	# Shaders draw by UV on rings, and coarse triangles would bend it.
	var segments: int = RING_SEGMENTS if whole and inner > 0.0 else DISC_SEGMENTS
	var first: Vector2 = Vector2.UP if whole else Vector2.from_angle(-angle / 2.0)
	var corner: float = outer / cos(angle / 2.0 / segments)
	for segment: int in segments + 1:
		var turn: float = float(segment) / segments
		var outward: Vector2 = first.rotated(fmod(turn * angle, TAU))
		points.append_array([outward * inner, outward * corner])
		uvs.append_array([Vector2(turn, 0.0), Vector2(turn, 1.0)])
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = points
	arrays[Mesh.ARRAY_TEX_UV] = uvs
	var mesh: ArrayMesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLE_STRIP, arrays)
	return mesh
