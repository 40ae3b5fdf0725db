class_name PackRow
extends HBoxContainer
## One pack in the list, with its switch.

var pack: PackView

@onready var button: Button = %Choose
@onready var switch: CheckButton = %Switch
@onready var _cover: TextureRect = %Cover
@onready var _title: Label = %Title
@onready var _status: Label = %Status


static func cover_of(shown: PackView) -> Texture2D:
	if shown.cover != null:
		return shown.cover
	return Icons.glyph(&"pack" if shown.faults.is_empty() else &"warning")


func show_pack(shown: PackView) -> void:
	pack = shown
	var is_sound: bool = pack.faults.is_empty()
	var state: String = tr("On") if pack.on else tr("Off")
	_cover.texture = cover_of(pack)
	_title.text = pack.title
	_status.text = (
		"%s · %s" % [state, tr("Version %s") % pack.version] if is_sound else tr("Refused")
	)
	_status.theme_type_variation = &"SmallLabel" if is_sound else &"SmallBadLabel"
	# A refused pack that is on can still be turned off.
	switch.disabled = not (is_sound or pack.on)
	switch.set_pressed_no_signal(pack.on)
