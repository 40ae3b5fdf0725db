extends RefCounted
## Finds files in the project, passing over the folders that Godot itself ignores.


## The sorted paths, in [param folder] and below, whose file names match one of the patterns.
static func matching(folder: String, patterns: Array[String]) -> PackedStringArray:
	var paths: PackedStringArray = []
	if not DirAccess.dir_exists_absolute(folder):
		return paths
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return paths
	for file: String in DirAccess.get_files_at(folder):
		if patterns.any(func(pattern: String) -> bool: return file.match(pattern)):
			paths.append(folder.path_join(file))
	for child: String in DirAccess.get_directories_at(folder):
		if not child.begins_with("."):
			paths.append_array(matching(folder.path_join(child), patterns))
	return paths
