extends SceneTree
## Writes the licences of the engine and its third parties, as the engine itself states them, into
## the folder that the variable SUNS_OUT names.

const TEXTS: String = "texts"

var _folder: String = OS.get_environment("SUNS_OUT")


func _initialize() -> void:
	var written: bool = _folder.is_absolute_path() and _write_all()
	print("DONE" if written else "cannot write to '%s'" % _folder)
	quit(0 if written else 1)


func _write_all() -> bool:
	var files: Dictionary[String, String] = {
		"godot.txt": Engine.get_license_text(), "godot-third-parties.txt": _third_parties()
	}
	var texts: Dictionary = Engine.get_license_info()
	for licence: String in texts:
		files["%s/%s.txt" % [TEXTS, licence.validate_filename()]] = texts[licence]

	DirAccess.make_dir_recursive_absolute(_folder.path_join(TEXTS))
	for path: String in files:
		var file: FileAccess = FileAccess.open(_folder.path_join(path), FileAccess.WRITE)
		if file == null or not file.store_string(files[path]):
			return false
	return true


func _third_parties() -> String:
	var lines: PackedStringArray = [
		"The parts of Godot Engine. Each licence is in the folder '%s'." % TEXTS
	]
	for component: Dictionary in Engine.get_copyright_info():
		lines.append("\n%s" % component.name)
		for part: Dictionary in component.parts:
			for holder: String in part.copyright:
				lines.append("  Copyright %s" % holder)
			lines.append("  Licence: %s" % part.license)
	return "\n".join(lines) + "\n"
