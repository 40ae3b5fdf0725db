class_name DebugSnapshot
## A game on its way from one process to the next. It waits in the project's cache and goes on in
## a sandbox, so the player's saves are neither read nor written.

const FOLDER: String = "res://.godot/snapshot"
const SAVES: String = FOLDER + "/saves"
const SETTINGS: String = FOLDER + "/settings.json"
const AUTOPILOT: String = FOLDER + "/autopilot"
const SLOT: int = 1


## Returns why it could not, or "".
static func take(simulation: Simulation) -> String:
	var store: SaveStore = SaveStore.new()
	store.folder = ProjectSettings.globalize_path(SAVES)
	var fault: String = store.write(SLOT, simulation)
	if not fault.is_empty():
		return fault
	for file: String in DirAccess.get_files_at(FOLDER):
		DirAccess.remove_absolute(FOLDER.path_join(file))
	if FileAccess.file_exists(Session.settings_path):
		DirAccess.copy_absolute(Session.settings_path, SETTINGS)
	if simulation.autopilot:
		FileAccess.open(AUTOPILOT, FileAccess.WRITE)
	return ""


static func exists() -> bool:
	return DirAccess.dir_exists_absolute(SAVES)


## Plays a copy of the last snapshot, with the settings that it was taken under.
static func resume() -> void:
	Session.enter_sandbox()
	DirAccess.make_dir_recursive_absolute(Session.saves.folder)
	for file: String in DirAccess.get_files_at(SAVES):
		DirAccess.copy_absolute(SAVES.path_join(file), Session.saves.folder.path_join(file))
	if FileAccess.file_exists(SETTINGS):
		DirAccess.copy_absolute(SETTINGS, Session.settings_path)
	Options.open(Session.settings_path)
	var launch: Launch = Launch.from_slot(SLOT)
	launch.autopilot = FileAccess.file_exists(AUTOPILOT)
	Session.play(launch)
