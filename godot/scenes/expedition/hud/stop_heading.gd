class_name StopHeading
extends VBoxContainer
## The head of the HUD's panel in an expedition: the stop's kind, the Heat, and how far the run is.


func show_run(run: RunView) -> void:
	(%Icon as TextureRect).texture = Icons.stop(run.kind.id)
	%Kind.text = run.kind.title
	%HeatRow.visible = run.heat > 0
	%Heat.text = tr("Heat %d") % run.heat
	%Count.text = "%s · %s" % [tr("Sector %d") % run.sector, StopWords.count(run)]
