class_name RunMarks
## What sets a run apart from an ordinary one.


## Hides [param line] if there is nothing to say.
static func write(line: RichLine, run: RunView, is_best: bool = false) -> void:
	line.clear()
	if is_best:
		line.put_tag(&"upgrade", line.tr("This ship's best"), &"credits")
	if not run.daily.is_empty():
		line.put_tag(&"clock", line.tr("The daily of %s") % run.daily, &"accent")
	if run.assisted:
		line.put_tag(&"defence", line.tr("Assisted run"), &"muted")
	if run.sandbox:
		line.put_tag(&"warning", line.tr("Sandbox run"), &"muted")
	if run.modded:
		line.put_tag(&"pack", line.tr("Modded run"), &"muted")
	line.visible = not line.get_parsed_text().is_empty()
