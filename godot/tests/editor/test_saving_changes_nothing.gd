@tool
extends TestCase
## The files are committed as the editor writes them, so that saving one shows only a designer's own
## change. To mend a file that was written by hand, open it in the editor and save it.

const ProjectFiles := preload("res://tests/support/project_files.gd")
const WRITTEN: Array[String] = ["*.tscn", "*.tres", "project.godot"]


func test_saving_every_scene_resource_and_setting_changes_no_file() -> void:
	var before := _texts()
	for path: String in ProjectFiles.matching("res://", ["*.tres"]):
		assert_eq(ResourceSaver.save(load(path), path), OK, path)
	for path: String in ProjectFiles.matching("res://scenes", ["*.tscn"]):
		EditorInterface.open_scene_from_path(path)
		EditorInterface.save_scene_as(path, false)
		EditorInterface.close_scene()
	ProjectSettings.save()
	var after := _texts()
	assert_eq(after.keys().filter(func(path): return after[path] != before.get(path)), [])


func _texts() -> Dictionary:
	var texts := {}
	for path: String in ProjectFiles.matching("res://", WRITTEN):
		texts[path] = FileAccess.get_file_as_string(path)
	return texts
