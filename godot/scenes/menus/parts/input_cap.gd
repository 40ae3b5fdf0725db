class_name InputCap
extends HBoxContainer
## The key or button of an action, as a key cap or a picture. It follows the device and bindings.

@export var action: StringName:
	set(value):
		action = value
		_refresh()

@onready var _key: Label = $Key
@onready var _glyph: TextureRect = $Glyph


func _ready() -> void:
	Options.changed.connect(_refresh)
	Options.device.changed.connect(_refresh)
	_refresh()


func _notification(what: int) -> void:
	# The keyboard layout may have been switched in another window.
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_refresh()


func _refresh() -> void:
	if _key == null:
		return
	_glyph.texture = InputLabels.glyph_of(action)
	_glyph.visible = _glyph.texture != null
	_key.text = InputLabels.of(action)
	_key.visible = not _glyph.visible and not _key.text.is_empty()
