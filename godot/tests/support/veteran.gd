class_name Veteran
## Gives the player a profile with a few runs in it, which spares a test flying them.

const FIXTURE := "../rust/game/tests/fixtures/profile-format-1.json"


static func install() -> void:
	DirAccess.make_dir_recursive_absolute(Session.saves.folder)
	DirAccess.copy_absolute(ProjectSettings.globalize_path("res://").path_join(FIXTURE), path())


static func path() -> String:
	return Session.saves.folder.path_join("profile.json")
