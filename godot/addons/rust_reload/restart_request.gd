extends RefCounted
## How a running game asks the editor that started it for a restart.

const CHANNEL: String = "rust_reload"
## Carries the scene to run.
const MESSAGE: String = CHANNEL + ":restart"
## A variable that the editor's games inherit. Any other debugger would leave them waiting.
const LISTENING: String = "SUNS_EDITOR_RESTARTS"


## Returns false if no editor listens.
static func send(scene: String) -> bool:
	if not (EngineDebugger.is_active() and OS.has_environment(LISTENING)):
		return false
	EngineDebugger.send_message(MESSAGE, [scene])
	return true
