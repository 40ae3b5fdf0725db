@tool
class_name ContentCopy
extends RefCounted
## A copy of the content and its texts for a test to edit. Its folder goes when this is freed.

const SHIPPED := "res://content"

var path: String

var _folder := DirAccess.create_temp("content")


func _init() -> void:
	path = _folder.get_current_dir().path_join("content")
	_folder.make_dir("content")
	_folder.make_dir("locale")
	for file in ["locale/content.en.po", "locale/content.pl.po"]:
		DirAccess.copy_absolute("res://" + file, _folder.get_current_dir().path_join(file))
	for file in DirAccess.get_files_at(SHIPPED):
		DirAccess.copy_absolute(SHIPPED.path_join(file), path.path_join(file))


func read(file: String) -> String:
	return FileAccess.get_file_as_string(path.path_join(file))


func write(file: String, text: String) -> void:
	FileAccess.open(path.path_join(file), FileAccess.WRITE).store_string(text)


func replace(file: String, old: String, new: String) -> void:
	assert(old in read(file), "%s has no %s" % [file, old])
	write(file, read(file).replace(old, new))
