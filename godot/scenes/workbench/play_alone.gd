extends Node
## A Ship, Weapon, LootGenerator or SystemGenerator that finds itself the root of the running scene,
## as after F6, adds this node.


func _ready() -> void:
	Playtest.play.call_deferred(get_parent())
