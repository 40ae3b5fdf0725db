class_name Effects
extends Node2D
## Plays one-off effects from pools that are filled once, when it enters the tree.
## Positions are in this node's space, so it belongs at the world's origin.

## The share of each pool that may play at once, at each quality.
const POOL_SHARES: Array[float] = [0.4, 1.0, 1.0]

## Scenes whose root is a [Burst]. The id of each is its file name.
@export var bursts: Array[PackedScene] = []
@export var arc_scene: PackedScene
@export_range(1, 64) var arc_pool_size: int = 16
@export_enum("Low", "Medium", "Ultra") var quality: int = 2:
	set = set_quality
## How bright flashes are, from 0 to 1.
@export_range(0.0, 1.0) var flashes: float = 1.0:
	set = set_flashes

var _pools: Dictionary[StringName, EffectPool] = {}
var _arcs: EffectPool


func _ready() -> void:
	for scene: PackedScene in bursts:
		var sample: Burst = scene.instantiate()
		var id: StringName = scene.resource_path.get_file().get_basename()
		_pools[id] = EffectPool.new(scene, sample.pool_size)
		_pools[id].most_a_tick = sample.most_a_tick
		sample.free()
		add_child(_pools[id])
	_arcs = EffectPool.new(arc_scene, arc_pool_size)
	add_child(_arcs)
	set_quality(quality)
	set_flashes(flashes)


## Flashes and sparks fly along [param direction]. [param size] is a radius in pixels, or 0 for
## the burst as drawn. An unknown id shows nothing. [param tint] colours a burst that is white,
## and [param drift] is the velocity of the ship that it comes from.
func play(
	id: StringName,
	at: Vector2,
	direction: Vector2 = Vector2.RIGHT,
	size: float = 0.0,
	tint: Color = Color.WHITE,
	drift: Vector2 = Vector2.ZERO
) -> void:
	if _pools.has(id) and not _pools[id].is_spent():
		var burst: Burst = _pools[id].next()
		burst.modulate = tint
		burst.drift = drift
		burst.play(at, direction, size)


## As [method play], for what the player's side does, which thins out with its [OwnEffects].
func play_own(
	id: StringName,
	at: Vector2,
	direction: Vector2,
	size: float = 0.0,
	drift: Vector2 = Vector2.ZERO,
	tint: Color = Color.WHITE
) -> void:
	play(id, at, direction, size, Color(tint, OwnEffects.strength), drift)


## One link of chain lightning. Links along one path would add up to a glare, so only one shows.
func arc(from: Vector2, to: Vector2) -> void:
	for link: LightningArc in _arcs.get_children():
		if link.visible and link.is_fresh_between(from, to):
			return
	(_arcs.next() as LightningArc).strike(from, to)
	play_own(&"hit_shield", to, from.direction_to(to))


func clear() -> void:
	for pool: EffectPool in _pools.values():
		for burst: Burst in pool.get_children():
			burst.stop()
	for link: LightningArc in _arcs.get_children():
		link.stop()


func set_quality(value: int) -> void:
	quality = clampi(value, 0, BurstLayer.QUALITY_SHARES.size() - 1)
	for pool: EffectPool in _pools.values():
		pool.share = POOL_SHARES[quality]
		pool.propagate_call(&"set_quality", [quality])


func set_flashes(value: float) -> void:
	flashes = value
	for pool: EffectPool in _pools.values():
		pool.propagate_call(&"set_flashes", [flashes])
