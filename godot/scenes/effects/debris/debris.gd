class_name Debris
extends Node2D
## Breaks hulls into pieces of their own pictures, from pools that are filled once. It lies under
## all that can hurt, and its pieces soon turn grey, so none is taken for a threat.

## A picture's pieces on Low. Each quality above it and each of the [constant WIDTHS] adds a step.
const PIECES: Array[int] = [3, 4, 6, 8, 13, 20]
## In pixels.
const WIDTHS: Array[float] = [45.0, 90.0, 150.0]
## A mesh is drawn while this is in view, as its pieces leave its own bounds.
const BOUNDS: AABB = AABB(Vector3(-1500.0, -1500.0, 0.0), Vector3(3000.0, 3000.0, 0.0))

@export var picture_scene: PackedScene
@export var clock: WorldClock
@export_range(1, 64) var pool_size: int = 24
@export_range(1, 64) var most_a_tick: int = 8
## A hull of this radius has a pool apart, so that its escort's pieces never take its place.
@export var great_radius: float = 60.0
## How long the pieces of the smallest and of a great hull last, and how fast they part.
@export var seconds: Vector2 = Vector2(1.2, 3.0)
@export var speeds: Vector2 = Vector2(90.0, 280.0)

var _meshes: Array[ArrayMesh] = []
var _usual: EffectPool
var _great: EffectPool


func _ready() -> void:
	for count: int in PIECES:
		_meshes.append(Cracks.make(count))
		_meshes[-1].custom_aabb = BOUNDS
	_usual = _add_pool()
	_usual.most_a_tick = most_a_tick
	_great = _add_pool()


## [param drift] is the ship's velocity, and [param blow] what its last hit adds.
func shatter(hull: HullLook, drift: Vector2, blow: Vector2 = Vector2.ZERO) -> void:
	var quality: int = Graphics.quality()
	var pool: EffectPool = _great if hull.radius >= great_radius else _usual
	var bulk: float = minf(hull.radius / great_radius, 1.0)
	_usual.share = Effects.POOL_SHARES[quality] * OwnEffects.core_strength()
	for picture: Sprite2D in hull.pictures():
		# A family's fitting is one cell of a sheet, which the shader cannot cut out.
		if pool.is_spent() or picture.hframes > 1:
			continue
		var width: float = picture.get_rect().size.x * absf(picture.scale.x)
		var broken: BrokenPicture = pool.next()
		broken.mesh = _meshes[WIDTHS.bsearch(width) + quality]
		broken.take(picture, hull)
		broken.throw(drift, blow, lerpf(speeds.x, speeds.y, bulk))
		broken.fly(clock.seconds, lerpf(seconds.x, seconds.y, bulk))


func showing() -> Array[Node]:
	var all: Array[Node] = _usual.get_children() + _great.get_children()
	return all.filter(func(broken: BrokenPicture) -> bool: return broken.visible)


func clear() -> void:
	for broken: BrokenPicture in showing():
		broken.hide()


func _add_pool() -> EffectPool:
	var pool: EffectPool = EffectPool.new(picture_scene, pool_size)
	# For the shader to be compiled ahead.
	(pool.get_child(0) as BrokenPicture).mesh = _meshes[0]
	add_child(pool)
	return pool
