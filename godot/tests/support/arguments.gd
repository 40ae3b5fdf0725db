extends RefCounted
## Reads the arguments that follow [code]--[/code] on Godot's command line.


static func value(flag: String, fallback := "") -> String:
	var arguments := OS.get_cmdline_user_args()
	var index := arguments.find(flag)
	return arguments[index + 1] if index >= 0 and index + 1 < arguments.size() else fallback
