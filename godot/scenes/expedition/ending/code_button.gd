class_name CodeButton
extends Button
## Shows a run's code, and copies it. A code names no pack, so a modded run has none.

var code: String = ""

@onready var _revert: Timer = $Revert


func _ready() -> void:
	_revert.timeout.connect(_show_code)


func _pressed() -> void:
	if not DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
		return
	DisplayServer.clipboard_set(code)
	text = tr("The code is copied")
	_revert.start()


func show_run(expedition: GameExpedition) -> void:
	code = "" if expedition.get_run().modded else ExpeditionStore.code_of(expedition.get_setup())
	disabled = code.is_empty()
	_show_code()


func _show_code() -> void:
	text = tr("This run has no code") if disabled else tr("Copy: %s") % code
