class_name SettingsNotice
extends RefCounted
## Tells the player, once, which fields of the settings file fell back to their defaults.

const MOST_LINES: int = 4


static func show_on(screens: ScreenStack) -> void:
	if Options.take_faults().is_empty():
		return
	var fallbacks: Array[SettingsFallback] = Options.settings.get_fallbacks()
	var lines: PackedStringArray = []
	for fallback: SettingsFallback in fallbacks.slice(0, MOST_LINES):
		var place: String = "" if fallback.place.is_empty() else fallback.place + ": "
		lines.append("• " + place + _word(fallback, screens))
	var more: int = fallbacks.size() - MOST_LINES
	if more > 0:
		lines.append(screens.tr_n("…and %d more fault.", "…and %d more faults.", more) % more)
	var promise: String = screens.tr(
		"%s is left as it is. If you change an option, it will be kept under the name %s."
	)
	lines.append("")
	lines.append(promise % [Options.settings.path.get_file(), Options.settings.get_kept_name()])
	screens.tell(screens.tr("Some options are back at their defaults"), "\n".join(lines))


static func _word(fallback: SettingsFallback, on: Node) -> String:
	var words: Dictionary[StringName, String] = {
		&"folder": on.tr("A folder stands where the settings file should be."),
		&"unreadable": on.tr("The file could not be read ({cause})."),
		&"malformed": on.tr("The file is not valid JSON ({cause})."),
		&"newer": on.tr("the file is from a newer version of the game."),
		&"unknown_name": on.tr("there is no such setting."),
		&"out_of_range": on.tr("{found} is outside the range of {least} to {most}."),
		&"wrong_value": on.tr("{found} is not one of its values."),
		&"unknown_input": on.tr("there is no key or button called {found}."),
		&"wrong_device": on.tr("{found} is an input of another device."),
		&"reserved": on.tr("Esc and the pad's Start button always pause, and do nothing else."),
	}
	# The file's own text goes in last, so that no brace in it is taken for a placeholder.
	var line: String = words.get(fallback.kind, "{cause}")
	line = line.format({"least": fallback.least, "most": fallback.most})
	return line.format(
		{"cause": fallback.cause} if "{cause}" in line else {"found": fallback.found}
	)
