class_name ReplayKeeper
extends Node
## Records the game in progress, and keeps the replays of the last two systems and of any halt.

const LAST: String = "last.json"
const PREVIOUS: String = "previous.json"
## Never in a sandbox, which would take the evidence with it on exit.
const HALT_FOLDER: String = "user://replays"

@export var simulation: Simulation

var _folder: String = folder()


## Beside the saves, and so in the sandbox if there is one.
static func folder() -> String:
	return Session.saves.folder.get_base_dir().path_join("replays")


func _ready() -> void:
	simulation.records = true
	simulation.recorded.connect(_keep)


func _exit_tree() -> void:
	_keep(simulation.get_recording())


## Writes the replay of a game that has halted, and returns what to tell the player of it.
func keep_halted() -> String:
	var moment: String = Time.get_datetime_string_from_system().replace(":", "-")
	var path: String = HALT_FOLDER.path_join("halt-%s.json" % moment)
	var fault: String = simulation.get_recording().write(path)
	if not fault.is_empty():
		return "%s\n%s" % [tr("Its replay could not be written:"), fault]
	path = ProjectSettings.globalize_path(path)
	print("The replay of the halt is in ", path)
	return "%s\n%s" % [tr("This replay leads to the error. Please send it with your report:"), path]


func _keep(recording: Recording) -> void:
	# A game that was loaded and left at once must not push a real replay out.
	if recording == null or recording.get_ticks() == 0:
		return
	var last: String = _folder.path_join(LAST)
	if FileAccess.file_exists(last):
		DirAccess.rename_absolute(last, _folder.path_join(PREVIOUS))
	var fault: String = recording.write(last)
	# No progress is lost, so it is not worth a dialog.
	if not fault.is_empty():
		print("The replay could not be kept: ", fault)
