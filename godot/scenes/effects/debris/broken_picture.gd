class_name BrokenPicture
extends MeshInstance2D
## One picture of a hull, in pieces. Its shader flies them, so it costs a script nothing.

## The shader's clock stands still in a [HitStop], and the timer does not.
const SPARE_SECONDS: float = 0.3

@onready var _clearing: Timer = $Clearing


## Takes the place of [param picture], which breaks away from the middle of its [param hull].
func take(picture: Sprite2D, hull: HullLook) -> void:
	var area: Rect2 = picture.get_rect()
	var metal: ShaderMaterial = picture.material
	texture = picture.texture
	global_transform = picture.global_transform.translated_local(area.get_center())
	# Mirroring the cracks gives four patterns for the price of one.
	_put(&"size", area.size * Vector2([-1, 1].pick_random(), [-1, 1].pick_random()))
	_put(&"normal_map", metal.get_shader_parameter(&"normal_map"))
	_put(&"heart", to_local(hull.global_position))
	_put(&"sunward", to_local(Vector2.ZERO).normalized())
	_put(&"seed", randf())


## The pieces keep [param drift], take uneven shares of [param blow], and part at about
## [param speed], all in the world's pixels a second.
func throw(drift: Vector2, blow: Vector2, speed: float) -> void:
	var inward: Transform2D = global_transform.affine_inverse()
	_put(&"drift", inward.basis_xform(drift))
	_put(&"blow", inward.basis_xform(blow))
	_put(&"speed", speed * inward.x.length())


## [param now] is the time of the [WorldClock].
func fly(now: float, seconds: float) -> void:
	_put(&"born", now)
	_put(&"life", seconds)
	show()
	_clearing.start(seconds + SPARE_SECONDS)


func _put(uniform: StringName, value: Variant) -> void:
	(material as ShaderMaterial).set_shader_parameter(uniform, value)
