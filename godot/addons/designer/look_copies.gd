@tool
## Gives a new entry a look of its own, which begins as its model's, and shows it in the editor.

const ContentEdits := preload("content_edits.gd")
const SHIP: String = "scenes/ships/%s.tscn"
const ICON: String = "assets/icons/%s/%s.png"
const PLAN: String = "assets/ships/%s_plan%s.png"
## The folders of icons that are not named after their table.
const ICON_FOLDERS: Dictionary[StringName, String] = {&"ships": "manoeuvres", &"modules": "items"}
const INHERITED: String = """[gd_scene format=3]

[ext_resource type="PackedScene" path="%s" id="model"]

[node name="%s" instance=ExtResource("model")]
kind = &"%s"
"""


## [param subject] still has the model as its kind.
static func make(subject: Node, id: String) -> void:
	var project: String = (subject.get(&"content_dir") as String).get_base_dir()
	if subject is Weapon:
		var weapon: Weapon = subject
		var look: String = weapon.get("weapons/%s/look" % weapon.kind)
		var feel: WeaponFeel = WeaponFeel.borrowed(weapon.kind, look)
		var path: String = project.path_join((WeaponFeel.PATH % id).trim_prefix("res://"))
		if _is_free(path):
			_check(ResourceSaver.save(feel, path), path)
	elif subject is Ship:
		_inherit(project, subject.get(&"kind"), id, id)
	else:
		_copy_pictures(project, subject, id)
	EditorInterface.get_resource_filesystem().scan()
	if subject is not Ship:
		_select_kind(subject, id)
	elif project == "res://":
		EditorInterface.open_scene_from_path(project.path_join(SHIP % id))


static func _copy_pictures(project: String, entry: ContentEntry, id: String) -> void:
	var folder: String = ICON_FOLDERS.get(entry.table, entry.table)
	_copy(project, ICON % [folder, entry.kind], ICON % [folder, id])
	if entry.table == &"ships":
		var look: String = entry.get("ships/%s/look" % entry.kind)
		_inherit(project, look, id, "player")
		for layer: String in ["", "_normal", "_glow"]:
			_copy(project, PLAN % [look, layer], PLAN % [id, layer])


static func _inherit(project: String, model: String, id: String, kind: String) -> void:
	var scene: String = "res://" + SHIP % model
	var path: String = project.path_join(SHIP % id)
	if ResourceLoader.exists(scene) and _is_free(path):
		var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
		_check(FileAccess.get_open_error(), path)
		if file != null:
			file.store_string(INHERITED % [scene, id.to_pascal_case(), kind])


static func _copy(project: String, model: String, copy: String) -> void:
	var path: String = project.path_join(copy)
	if FileAccess.file_exists("res://" + model) and _is_free(path):
		_check(DirAccess.copy_absolute("res://" + model, path), path)


## A look that is there already is kept, and the new entry takes it.
static func _is_free(path: String) -> bool:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	return not FileAccess.file_exists(path)


static func _check(error: Error, path: String) -> void:
	if error != OK:
		ContentEdits.warn("%s was not written: %s." % [path, error_string(error)])


static func _select_kind(subject: Node, id: StringName) -> void:
	var history: EditorUndoRedoManager = EditorInterface.get_editor_undo_redo()
	history.create_action("Set kind", UndoRedo.MERGE_DISABLE, subject)
	history.add_do_property(subject, &"kind", id)
	history.add_undo_property(subject, &"kind", subject.get(&"kind"))
	history.commit_action()
