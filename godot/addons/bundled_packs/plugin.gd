@tool
extends EditorPlugin
## The game reads its own packs from their bytes, as it does a player's. So Godot must not import
## them, and an export would pass them over without this.

var _exporter: Exporter = Exporter.new()


func _enter_tree() -> void:
	add_export_plugin(_exporter)


func _exit_tree() -> void:
	remove_export_plugin(_exporter)


class Exporter:
	extends EditorExportPlugin

	const FOLDER: String = "res://packs"
	const WORKING_FILES: String = "source"

	func _get_name() -> String:
		return "BundledPacks"

	func _export_begin(_tags: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
		for pack: String in DirAccess.get_directories_at(FOLDER):
			_add_folder(FOLDER.path_join(pack))

	func _add_folder(folder: String) -> void:
		for file: String in DirAccess.get_files_at(folder):
			var path: String = folder.path_join(file)
			add_file(path, FileAccess.get_file_as_bytes(path), false)
		for inner: String in DirAccess.get_directories_at(folder):
			if inner != WORKING_FILES:
				_add_folder(folder.path_join(inner))
