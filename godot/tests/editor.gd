@tool
extends Node
## Starts the runner inside an editor that opens this scene with [code]-- --suite editor[/code].

const Arguments := preload("res://tests/support/arguments.gd")
## Not preloaded, as the shelter hides both during a hot reload, when this script compiles again.
const RUNNER := "res://tests/run.gd"
const SHELTER := "res://tests/support/reload_shelter.gd"
const RUNNER_NAME := "TestRunner"


func _ready() -> void:
	var root := get_tree().root
	if Arguments.value("--suite") != "editor":
		return
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	# Outside this scene, which a test may close, or the editor may open twice.
	if not root.has_node(RUNNER_NAME):
		var runner: Node = load(RUNNER).new()
		runner.name = RUNNER_NAME
		runner.add_child(load(SHELTER).new())
		root.add_child(runner)
