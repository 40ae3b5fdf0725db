class_name PackCase
extends MenuCase
## The base of tests that make packs of their own, outside the player's folder.

const DOCK_SOUND := "res://assets/sound/effects/dock.ogg"
const LANCE := {
	"id": "lance",
	"look": "lance",
	"drop_weight": 1000,
	"hit": 9,
	"rate": 1,
	"range": 500,
	"delivery": {"bolt": {"speed": 700, "radius": 5}},
}


func downloads() -> String:
	return Session.packs.folder.get_base_dir().path_join("downloads")


## Writes a zip, and returns its path. A file is given as bytes, as text, or as what JSON can hold.
func write_pack(id: String, files: Dictionary, version := "1") -> String:
	var all := {"pack.json": {"format_version": 1, "id": id, "name": id, "version": version}}
	all.merge(files, true)
	var path := downloads().path_join(id + ".zip")
	DirAccess.make_dir_recursive_absolute(downloads())
	var zip := ZIPPacker.new()
	zip.open(path)
	for file: String in all:
		var body: Variant = all[file]
		if body is not PackedByteArray:
			body = (body if body is String else JSON.stringify(body)).to_utf8_buffer()
		zip.start_file(file)
		zip.write_file(body)
		zip.close_file()
	zip.close()
	return path


func install(id: String, files: Dictionary, version := "1") -> void:
	var outcome := Session.packs.import(write_pack(id, files, version), true)
	assert_eq(outcome.faults, PackedStringArray(), id)


func png(width: int, height: int = width) -> PackedByteArray:
	var image := Image.create_empty(width, height, false, Image.FORMAT_RGBA8)
	image.fill(Color.ORANGE)
	return image.save_png_to_buffer()


func play_with(ids: PackedStringArray, level := 1) -> void:
	var launch := Launch.new_game(SEED, &"", level)
	launch.packs = ids
	await play(launch)
	simulation.running = false


func open_extension() -> void:
	await open_title()
	await press("Extension")


func keys() -> Array:
	return Session.packs.list().map(func(pack: PackView) -> String: return pack.key)
