extends Node
## Lets the tests under its parent outlast a hot reload. The editor then reloads every script that
## has a file, which cancels whatever those await, so for that moment the tests' scripts have none.

var _paths: Dictionary[Script, String] = {}


func _ready() -> void:
	GDExtensionManager.extensions_reloaded.connect(_hide_scripts)


func _hide_scripts() -> void:
	for node: Node in [get_parent()] + get_parent().get_children():
		var script: Script = node.get_script()
		while script != null and script not in _paths:
			_paths[script] = script.resource_path
			script.set_path_cache("")
			script = script.get_base_script()


func _process(_delta: float) -> void:
	for script: Script in _paths:
		script.set_path_cache(_paths[script])
	_paths.clear()
