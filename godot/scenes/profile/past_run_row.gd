class_name PastRunRow
extends Button
## One line of the history.

var run: PastRun


func show_run(shown: PastRun) -> void:
	run = shown
	var outcome: Label = %Outcome
	(%Title as Label).text = "%s · %s" % [run.ship_title, tr("Heat %d") % run.heat]
	(%Date as Label).text = run.daily if run.daily else TimeText.local_date(run.ended_at)
	(%Marks as Label).text = " · ".join(marks_of(run))
	outcome.text = tr("Victory") if run.won else tr("Stop %d of %d") % [run.stop, run.stops]
	outcome.theme_type_variation = &"SmallGoodLabel" if run.won else &"SmallValueLabel"


static func marks_of(past: PastRun) -> PackedStringArray:
	var marks: PackedStringArray = []
	if not past.daily.is_empty():
		marks.append(TranslationServer.translate("Daily"))
	if past.assisted:
		marks.append(TranslationServer.translate("Assisted"))
	if past.sandbox:
		marks.append(TranslationServer.translate("Sandbox"))
	if not past.packs.is_empty():
		marks.append(TranslationServer.translate("With packs"))
	return marks
