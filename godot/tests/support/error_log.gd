extends Logger
## Collects the errors that the engine logs, which no script can catch. Warnings are left out.

var _errors: PackedStringArray = []
# Any thread may log.
var _mutex := Mutex.new()


func is_empty() -> bool:
	_mutex.lock()
	var empty := _errors.is_empty()
	_mutex.unlock()
	return empty


## Returns the errors logged since the last call.
func take() -> PackedStringArray:
	_mutex.lock()
	var taken := _errors
	_errors = []
	_mutex.unlock()
	return taken


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	if error_type == ERROR_TYPE_WARNING:
		return
	_mutex.lock()
	_errors.append("%s:%d: %s" % [file, line, rationale if rationale else code])
	_mutex.unlock()
