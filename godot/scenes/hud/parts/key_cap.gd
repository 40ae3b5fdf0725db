class_name HudKeyCap
extends PanelContainer
## The key or mouse button of an input action.

@export var action: StringName:
	set(new_action):
		action = new_action
		_write()


func _notification(what: int) -> void:
	# The keyboard layout may have been switched in another window.
	if what in [NOTIFICATION_TRANSLATION_CHANGED, NOTIFICATION_APPLICATION_FOCUS_IN]:
		_write()


func _write() -> void:
	if not is_inside_tree():
		return
	var glyph: TextureRect = $Glyph
	var key: Label = $Key
	glyph.texture = InputLabels.glyph_of(action)
	key.text = InputLabels.of(action)
	key.visible = glyph.texture == null
