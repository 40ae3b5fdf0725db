class_name EffectPool
extends Node2D
## A fixed number of copies of one scene, handed out in turn, so the oldest is reused first.

## The share of the copies that are handed out.
var share: float = 1.0

var _turn: int = 0


func _init(scene: PackedScene, size: int) -> void:
	for _copy: int in size:
		add_child(scene.instantiate())


func next() -> Node2D:
	_turn = (_turn + 1) % ceili(get_child_count() * share)
	return get_child(_turn) as Node2D
