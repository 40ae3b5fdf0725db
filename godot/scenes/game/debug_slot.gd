extends Node
## Holds the developers' tools. A game scene cannot name them, as exports leave them out.

const TOOLS: String = "res://scenes/debug/debug_tools.tscn"


func _ready() -> void:
	if OS.is_debug_build() and ResourceLoader.exists(TOOLS):
		var tools: Node = (load(TOOLS) as PackedScene).instantiate()
		tools.set(&"simulation", owner.get_node(^"%Simulation"))
		add_child(tools)
