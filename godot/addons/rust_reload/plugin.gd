@tool
extends EditorPlugin
## Brings a rebuilt extension into the open editor. Godot looks for one only when its window gains
## focus; this looks whenever [code]cargo xtask edit[/code] reports a build.

const GameRestarter: GDScript = preload("game_restarter.gd")
## Holds the number of a build, and "built" or "failed".
const REPORT: String = "res://.godot/rust_build.txt"
const LOOK_SECONDS: float = 0.25

var _last_report: String
var _restarter: EditorDebuggerPlugin = GameRestarter.new()


func _enter_tree() -> void:
	_last_report = _read_report()
	var timer: Timer = Timer.new()
	timer.timeout.connect(_look)
	add_child(timer)
	timer.start(LOOK_SECONDS)
	GDExtensionManager.extensions_reloaded.connect(_on_reloaded)
	add_debugger_plugin(_restarter)
	OS.set_environment(GameRestarter.Request.LISTENING, "1")


func _exit_tree() -> void:
	GDExtensionManager.extensions_reloaded.disconnect(_on_reloaded)
	remove_debugger_plugin(_restarter)
	OS.unset_environment(GameRestarter.Request.LISTENING)


func _look() -> void:
	var report: String = _read_report()
	if report == _last_report or report.is_empty():
		return
	_last_report = report
	if report.ends_with("built"):
		_reload_if_changed()
	elif report.ends_with("failed"):
		_toast("Rust did not compile; see the terminal.", EditorToaster.SEVERITY_WARNING)


## A script can reload the library, but not then refresh the Inspector, the help and the other
## scripts. The editor does all of that on gaining focus, so it is told that it has.
func _reload_if_changed() -> void:
	var idle_sleep: int = OS.low_processor_usage_mode_sleep_usec
	get_parent().notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	OS.low_processor_usage_mode_sleep_usec = idle_sleep


func _on_reloaded() -> void:
	_toast("The new Rust code is loaded.", EditorToaster.SEVERITY_INFO)


func _toast(text: String, severity: EditorToaster.Severity) -> void:
	EditorInterface.get_editor_toaster().push_toast(text, severity)


func _read_report() -> String:
	return FileAccess.get_file_as_string(REPORT) if FileAccess.file_exists(REPORT) else ""
