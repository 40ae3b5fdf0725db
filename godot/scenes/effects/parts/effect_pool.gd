class_name EffectPool
extends Node2D
## A fixed number of copies of one scene, handed out in turn, so the oldest is reused first.

## The share of the copies that are handed out.
var share: float = 1.0
var most_a_tick: int = 64

var _turn: int = 0
var _tick: int = -1
var _given: int = 0


func _init(scene: PackedScene, size: int) -> void:
	for _copy: int in size:
		add_child(scene.instantiate())


## Whether so many have been handed out in this tick that more would only hide each other.
func is_spent() -> bool:
	return _tick == Engine.get_physics_frames() and _given >= most_a_tick


func next() -> Node2D:
	var tick: int = Engine.get_physics_frames()
	_given = _given + 1 if tick == _tick else 1
	_tick = tick
	var copy: Node2D = oldest()
	_turn = copy.get_index()
	return copy


## The copy that [method next] will hand out.
func oldest() -> Node2D:
	return get_child((_turn + 1) % ceili(get_child_count() * share))
