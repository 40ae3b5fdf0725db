class_name LookShelf
extends Resource
## A folder of scenes, each named after the content id that it shows.

@export_dir var folder: String = ""
## Stands in for an id that has no scene, such as one from a content pack.
@export var fallback: StringName = &"fallback"
## Looks that first appear in mid-fight. Holding them here loads them ahead.
@export var loaded_ahead: Array[PackedScene] = []
## The folder in a pack's [code]pictures/[/code] whose pictures take the place of these looks.
@export_enum("ships", "guns", "shots") var pack_folder: String = ""
## The part of a [WeaponFeel] that takes the place of the scene of the feel's name.
@export_enum("shot", "beam", "gun") var feel_part: String = ""

## Holding a scene keeps its pictures loaded for the next of its kind.
var _scenes: Dictionary[StringName, PackedScene] = {}


func has_look(id: StringName) -> bool:
	return _felt(id) != null or (id.is_valid_filename() and ResourceLoader.exists(_path_of(id)))


func is_fallback(look: Node) -> bool:
	return look.scene_file_path == _path_of(fallback)


func make(id: StringName) -> Node2D:
	var picture: String = "%s/%s" % [pack_folder, id]
	if pack_folder.is_empty() or Session.packs.picture(picture) == null:
		var own: Node2D = _instantiate(
			Session.packs.ship_look(id) if pack_folder == "ships" else id
		)
		if feel_part in ["shot", "beam"] and WeaponFeels.of(id).is_dyed():
			Dye.look(own, WeaponFeels.of(id).colour)
		return own
	var look: Node2D = _instantiate(fallback)
	PackLook.paint(look, picture)
	return PackLook.refit(_instantiate(id), look) if look is Ship and has_look(id) else look


func _instantiate(id: StringName) -> Node2D:
	if _felt(id) != null:
		return _felt(id).instantiate()
	if not _scenes.has(id):
		_scenes[id] = load(_path_of(id if has_look(id) else fallback))
	return _scenes[id].instantiate()


func _felt(id: StringName) -> PackedScene:
	return null if feel_part.is_empty() else WeaponFeels.of(id).get(feel_part)


func _path_of(id: StringName) -> String:
	return "%s/%s.tscn" % [folder, id]
