extends SceneTree
## Puts the content through the game's validator. Godot itself would pack broken JSON in silence.


func _initialize() -> void:
	var faults: String = Glossary.new().content_faults()
	print("DONE" if faults.is_empty() else faults)
	quit(0 if faults.is_empty() else 1)
