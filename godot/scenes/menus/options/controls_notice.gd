class_name ControlsNotice
extends RefCounted
## Tells a player with settings from before the manoeuvre, once, what they could not guess: that it
## is not on its usual key, or what has become of the pad's buttons.


static func show_on(screens: ScreenStack) -> void:
	if not Options.take_new_controls():
		return
	var lines: PackedStringArray = []
	if not Options.settings.is_binding_default(&"manoeuvre", &"primary"):
		lines.append(screens.tr("On the keyboard: %s.") % _label(&"primary"))
	var has_new_layout: bool = Options.settings.is_binding_default(&"manoeuvre", &"pad")
	if not has_new_layout or not Input.get_connected_joypads().is_empty():
		lines.append(screens.tr("On the pad: %s.") % _label(&"pad"))
	if lines.is_empty():
		return
	lines.insert(0, screens.tr("Every ship now has a manoeuvre, on a button of its own."))
	lines.append(
		screens.tr("Your own bindings are kept. The Controls page of the options shows them all.")
	)
	screens.tell(screens.tr("A new control"), "\n".join(lines))


static func _label(slot: StringName) -> String:
	var event: InputEvent = GameSettings.event_of(Options.settings.get_binding(&"manoeuvre", slot))
	return InputNames.label(event) if event else String(TranslationServer.translate("none is free"))
