class_name PackRow
extends HBoxContainer
## One pack in the list, with its switch.

const GLYPH_SIDE: float = 64.0

var pack: PackView

@onready var button: Button = %Choose
@onready var switch: CheckButton = %Switch
@onready var _cover: TextureRect = %Cover
@onready var _title: Label = %Title
@onready var _status: Label = %Status


## A pack with no cover gets a glyph.
static func show_cover(shown: PackView, frame: TextureRect) -> void:
	var is_sound: bool = shown.faults.is_empty()
	frame.texture = shown.cover
	frame.self_modulate = Color.WHITE
	if shown.cover == null:
		frame.texture = Icons.glyph(&"pack" if is_sound else &"warning")
		frame.self_modulate = frame.get_theme_color(&"muted" if is_sound else &"bad", &"Palette")
	var is_small: bool = shown.cover == null and frame.custom_minimum_size.x > GLYPH_SIDE
	frame.stretch_mode = (
		TextureRect.STRETCH_KEEP_CENTERED if is_small else TextureRect.STRETCH_KEEP_ASPECT_COVERED
	)


func show_pack(shown: PackView) -> void:
	pack = shown
	var is_sound: bool = pack.faults.is_empty()
	var state: String = tr("On") if pack.on else tr("Off")
	show_cover(pack, _cover)
	_title.text = pack.title
	_status.text = (
		"%s · %s" % [state, tr("Version %s") % pack.version] if is_sound else tr("Refused")
	)
	_status.theme_type_variation = &"SmallLabel" if is_sound else &"SmallBadLabel"
	# A refused pack that is on can still be turned off.
	switch.disabled = not (is_sound or pack.on)
	switch.set_pressed_no_signal(pack.on)
