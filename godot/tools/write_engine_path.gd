extends SceneTree
## Writes the engine's real path into the file that the variable SUNS_OUT names. The program that
## was started may be only a launcher, such as one of Scoop's shims.


func _initialize() -> void:
	var file: FileAccess = FileAccess.open(OS.get_environment("SUNS_OUT"), FileAccess.WRITE)
	var written: bool = file != null and file.store_string(OS.get_executable_path())
	print("DONE" if written else "cannot write the engine's path")
	quit(0 if written else 1)
