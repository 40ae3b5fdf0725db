class_name HighContrast
extends Node
## Applies the high-contrast option by repainting the one Theme in memory: panels turn opaque and
## darker, edges and text brighter. Every control follows, and there is no second Theme to keep up.

## Loaded by path, and only if needed: a fresh clone runs its autoloads before its first import.
const THEME_PATH: String = "res://assets/ui/theme.tres"
const TEXT_LIGHTENING: float = 0.45
const VIVID_LIGHTENING: float = 0.2
const EDGE_LIGHTENING: float = 0.45
const PANEL_DARKENING: float = 0.45
## A colour darker than this is a panel, an outline, or ink on a bright badge.
const DARK: float = 0.2
## A colour more saturated than this carries a meaning, and must stay apart from the others.
const VIVID: float = 0.4
## A fainter fill is a tint over something else, which would be lost under an opaque one.
const LEAST_PANEL_OPACITY: float = 0.5

var _theme: Theme
## The calls that put the Theme back; empty while the option is off.
var _undo: Array[Callable] = []
var _gradient: RegEx = RegEx.create_from_string(r'(?s)Gradient id="(glass|edge)".*?Gradient>')
var _stop: RegEx = RegEx.create_from_string(r'stop-color="(#\w+)"(?: stop-opacity="([\d.]+)")?')


func _ready() -> void:
	Options.changed.connect(_follow_option)


func _follow_option() -> void:
	var wanted: bool = Options.settings.get_flag(&"high_contrast")
	var applied: bool = not _undo.is_empty()
	if wanted == applied:
		return
	_theme = load(THEME_PATH)
	# Otherwise every control would be laid out again for each colour.
	_theme.set_block_signals(true)
	if wanted:
		_repaint()
	while not wanted and not _undo.is_empty():
		_undo.pop_back().call()
	_theme.set_block_signals(false)
	_theme.emit_changed()


func _repaint() -> void:
	# Types share boxes and boxes share pictures, and each must be repainted once.
	var frames: Dictionary[Resource, bool] = {}
	for type: String in _theme.get_type_list():
		for item: String in _theme.get_color_list(type):
			if "disabled" not in item and "shadow" not in item:
				_brighten(item, type)
		for item: String in _theme.get_stylebox_list(type):
			var box: StyleBox = _theme.get_stylebox(item, type)
			if "disabled" not in item:
				frames[box.texture if box is StyleBoxTexture else box] = true
	for frame: Resource in frames:
		if frame is StyleBoxFlat:
			_change(frame, &"bg_color", _panel(frame.bg_color))
			_change(frame, &"border_color", _edge(frame.border_color))
		elif frame is DPITexture:
			_undo.append(frame.set_source.bind(frame.get_source()))
			frame.set_source(_repainted_svg(frame.get_source()))


func _brighten(item: String, type: String) -> void:
	var colour: Color = _theme.get_color(item, type)
	if colour.get_luminance() > DARK:
		var amount: float = VIVID_LIGHTENING if colour.s > VIVID else TEXT_LIGHTENING
		_undo.append(_theme.set_color.bind(item, type, colour))
		_theme.set_color(item, type, colour.lightened(amount))


func _change(box: StyleBoxFlat, property: StringName, colour: Color) -> void:
	_undo.append(box.set.bind(property, box.get(property)))
	box.set(property, colour)


## A frame's fill is its gradient named "glass", and its outline the one named "edge".
func _repainted_svg(svg: String) -> String:
	for gradient: RegExMatch in _gradient.search_all(svg):
		var text: String = gradient.get_string()
		for stop: RegExMatch in _stop.search_all(text):
			var opacity: float = float(stop.get_string(2)) if stop.get_string(2) else 1.0
			var colour: Color = Color(stop.get_string(1), opacity)
			colour = _panel(colour) if gradient.get_string(1) == "glass" else _edge(colour)
			var paint: String = 'stop-color="#%s" stop-opacity="%.2f"'
			text = text.replace(
				stop.get_string() + "/", paint % [colour.to_html(false), colour.a] + "/"
			)
		svg = svg.replace(gradient.get_string(), text)
	return svg


static func _panel(colour: Color) -> Color:
	if colour.a < LEAST_PANEL_OPACITY:
		return colour
	return Color(colour.darkened(PANEL_DARKENING) if colour.get_luminance() < DARK else colour, 1.0)


static func _edge(colour: Color) -> Color:
	return Color(colour.lightened(EDGE_LIGHTENING), ceilf(colour.a))
