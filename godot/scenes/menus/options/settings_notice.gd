class_name SettingsNotice
extends RefCounted
## Tells the player, once, which fields of the settings file fell back to their defaults.

const MOST_LINES: int = 5


static func show_on(screens: ScreenStack) -> void:
	var faults: PackedStringArray = Options.take_faults()
	if faults.is_empty():
		return
	var lines: PackedStringArray = faults.slice(0, MOST_LINES)
	if faults.size() > MOST_LINES:
		lines.append("…")
	screens.tell(screens.tr("Some options are back at their defaults"), "\n".join(lines))
