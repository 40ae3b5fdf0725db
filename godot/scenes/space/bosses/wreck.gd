class_name Wreck
extends Node2D
## The hull of a ship that is dead. It burns and shudders until its fuse runs out, and then flies
## apart in pieces of its own pictures.

signal burst(at: Vector2)

const FLYING_SECONDS: float = 2.2
## A picture breaks into a wedge for each so many pixels of its width, within [constant WEDGES].
const WEDGE_WIDTH: float = 45.0
const WEDGES: Vector2i = Vector2i(3, 8)
const SHUDDER: float = 5.0
const CHARRED: Color = Color(0.3, 0.22, 0.2, 0.0)

## In pixels and in radians a second.
var drift: Vector2 = Vector2.ZERO
var spin: float = 0.0

var _hull: HullLook


## Something that is drawn as a piece is, for its shader to be compiled ahead.
static func sample_piece(lean: bool) -> Polygon2D:
	var piece: Polygon2D = Polygon2D.new()
	var metal: ShaderMaterial = ShaderMaterial.new()
	metal.shader = HullLook.LEAN_SHADER if lean else HullLook.FULL_SHADER
	piece.material = metal
	piece.texture = HullLook.NOISE
	piece.polygon = [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN]
	return piece


## Takes the hull away from [param ship]. Call it once this node is in the tree.
func take(ship: Ship, fuse_seconds: float) -> void:
	transform = ship.transform
	_hull = ship.get_node(^"Hull")
	_hull.reparent(self, false)
	_hull.set_thrust(Vector2.ZERO)
	_hull.set_cloak(0.0)
	_hull.set_damage(1.0)
	_hull.set_ailments(false, false, false, 0.0)
	reset_physics_interpolation()
	var fuse: Tween = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	fuse.tween_method(_burn, 0.0, 1.0, fuse_seconds)
	fuse.tween_callback(_fly_apart)


func _physics_process(delta: float) -> void:
	position += drift * delta
	rotation += spin * delta


func _burn(share: float) -> void:
	var shudder: float = SHUDDER * share * Options.settings.get_number(&"shake")
	_hull.position = Vector2.from_angle(randf() * TAU) * shudder
	_hull.set_charge(share)


func _fly_apart() -> void:
	spin = 0.0
	_hull.set_charge(0.0)
	var flight: Tween = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_parallel()
	for picture: Sprite2D in _hull.pictures():
		for piece: Polygon2D in _break(picture):
			var way: Vector2 = piece.position.normalized() * _hull.radius * randf_range(1.5, 3.2)
			var path: PropertyTweener = flight.tween_property(
				piece, ^"position", piece.position + way, FLYING_SECONDS
			)
			path.set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
			var turn: float = piece.rotation + randf_range(-2.0, 2.0)
			flight.tween_property(piece, ^"rotation", turn, FLYING_SECONDS)
	(
		flight
		. tween_property(self, ^"modulate", CHARRED, FLYING_SECONDS)
		. set_trans(Tween.TRANS_QUAD)
		. set_ease(Tween.EASE_IN)
	)
	flight.chain().tween_callback(queue_free)
	_hull.hide()
	_hull.process_mode = PROCESS_MODE_DISABLED
	reset_physics_interpolation()
	burst.emit(position)


func _break(picture: Sprite2D) -> Array[Polygon2D]:
	var area: Rect2 = picture.get_rect()
	var count: int = clampi(
		roundi(area.size.x * absf(picture.scale.x) / WEDGE_WIDTH), WEDGES.x, WEDGES.y
	)
	var cracks: Array[PackedVector2Array] = []
	for index: int in count:
		var way: Vector2 = Vector2.from_angle(TAU * (index + randf() * 0.5) / count)
		way *= area.size.length() * 0.65
		cracks.append(
			[way.rotated(0.22) * 0.15, way.rotated(-0.14) * 0.3, way.rotated(0.06) * 0.45, way]
		)
	var pieces: Array[Polygon2D] = []
	for index: int in count:
		var next: PackedVector2Array = cracks[(index + 1) % count].duplicate()
		next.reverse()
		var middle: Vector2 = cracks[index][-1].slerp(next[0], 0.5)
		var outline: PackedVector2Array = cracks[index] + PackedVector2Array([middle]) + next
		outline.append(Vector2.ZERO)
		pieces.append(_cut(picture, outline, middle * 0.25))
	return pieces


## [param outline] and [param pivot] are measured from the middle of the picture.
func _cut(picture: Sprite2D, outline: PackedVector2Array, pivot: Vector2) -> Polygon2D:
	var area: Rect2 = picture.get_rect()
	var piece: Polygon2D = Polygon2D.new()
	piece.texture = picture.texture
	piece.material = picture.material
	piece.polygon = Transform2D(0.0, -pivot) * outline
	piece.uv = Transform2D(0.0, area.size / 2.0) * outline
	add_child(piece)
	piece.global_transform = picture.global_transform.translated_local(area.get_center() + pivot)
	return piece
