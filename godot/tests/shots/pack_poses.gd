extends Poser
## The import of a pack, and its refusal.

const TORN := {
	"pack.json": '{"format_version": 1, "id": "fen", "name": "The Drowned Fen", "version": "0.3"}',
	"content/perks.json": '[{"id": "brine", "grants": {"bonuses": {"damage_pct": 1,5}}}]',
	"content/weapon.json": "[]",
	"pictures/cover.png": "not a picture",
}


func poses() -> Dictionary[String, Callable]:
	return {"packs_refused": _refused, "packs_reasons": _reasons, "packs_browser": _browser}


func _refused() -> void:
	for file: String in TORN:
		write_file(Session.packs.folder.path_join("fen").path_join(file), TORN[file])
	await open_title()
	await press("Extension")
	part("PackFen/Choose").grab_focus()


func _reasons() -> void:
	await _refused()
	await press("Reasons")


func _browser() -> void:
	await _refused()
	await press("Import")
	screens.top().show_folder(ProjectSettings.globalize_path("res://packs"))
