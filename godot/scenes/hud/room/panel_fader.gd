class_name PanelFader
extends Node
## Fades each of the HUD's panels while the ship, or anything that can hurt it, is behind it.
##
## A panel's own [member CanvasItem.modulate] is left to the panel, for its coming and going. One
## with the metadata [code]keeps_words[/code] fades all but its words, which cover little.

## A panel that must stay readable has its own, as metadata of this name.
@export_range(0.0, 1.0) var faded_opacity: float = 0.4
@export_range(0.0, 1.0) var kept_words_opacity: float = 0.9
@export var fade_seconds: float = 0.12
## A panel stays faded this long after the danger, so that a stream of shots does not flicker it.
@export var hold_seconds: float = 0.4
@export var return_seconds: float = 0.4
## In pixels round a panel. A look is larger than what it hits with.
@export var margin: float = 10.0

var _panels: Array[Control] = []
var _rects: Array[Rect2] = []
## Only of the panels that are not whole.
var _fades: Array[Fade] = []


class Fade:
	var panel: Control
	var least: float
	var opacity: float = 1.0
	var held_for: float = 0.0
	## If the panel keeps its words, all the rest of it.
	var backings: Array[Node] = []
	var backings_opacity: float = 1.0


func _ready() -> void:
	# After the panels' own tweens.
	RenderingServer.frame_pre_draw.connect(_paint)


func _process(delta: float) -> void:
	for fade: Fade in _fades:
		fade.held_for -= delta
		if fade.held_for > 0.0:
			fade.opacity = move_toward(fade.opacity, fade.least, delta / fade_seconds)
		else:
			fade.opacity = move_toward(fade.opacity, 1.0, delta / return_seconds)


## Finds the panels again, as they come, go and change size.
func measure_room() -> void:
	_panels = HudPanels.shown(get_tree()).filter(owner.is_ancestor_of)
	_rects.clear()
	for panel: Control in _panels:
		_rects.append(panel.get_global_rect().grow(margin))


func look_behind(simulation: Simulation) -> void:
	if get_tree().paused:
		return
	var to_world: Transform2D = get_viewport().canvas_transform.affine_inverse()
	var areas: Array[Rect2] = []
	for rect: Rect2 in _rects:
		areas.append(to_world * rect)
	var dangers: PackedByteArray = simulation.find_dangers(areas)
	for index: int in dangers.size():
		if dangers[index] == 1 and is_instance_valid(_panels[index]):
			_hold(_panels[index])


func opacity_of(panel: Control) -> float:
	var fade: Fade = _fade_of(panel)
	return 1.0 if fade == null else fade.opacity


func words_opacity_of(panel: Control) -> float:
	var fade: Fade = _fade_of(panel)
	return 1.0 if fade == null else _words_opacity(fade)


func _words_opacity(fade: Fade) -> float:
	if fade.backings.is_empty():
		return fade.opacity
	return remap(fade.opacity, fade.least, 1.0, kept_words_opacity, 1.0)


func _hold(panel: Control) -> void:
	var fade: Fade = _fade_of(panel)
	if fade == null:
		fade = Fade.new()
		fade.panel = panel
		fade.least = panel.get_meta(&"faded_opacity", faded_opacity)
		if panel.has_meta(&"keeps_words"):
			fade.backings = panel.find_children("*", "Control", true, false).filter(_is_wordless)
			fade.backings.append(panel)
		_fades.append(fade)
	fade.held_for = hold_seconds


func _fade_of(panel: Control) -> Fade:
	for fade: Fade in _fades:
		if fade.panel == panel:
			return fade
	return null


func _paint() -> void:
	for index: int in range(_fades.size() - 1, -1, -1):
		var fade: Fade = _fades[index]
		if is_instance_valid(fade.panel):
			_show(fade.panel, _words_opacity(fade))
			_show_backings(fade)
		if not is_instance_valid(fade.panel) or (fade.opacity == 1.0 and fade.held_for <= 0.0):
			_fades.remove_at(index)


func _show_backings(fade: Fade) -> void:
	var opacity: float = fade.opacity / _words_opacity(fade)
	if opacity == fade.backings_opacity:
		return
	fade.backings_opacity = opacity
	for backing: Variant in fade.backings:
		if is_instance_valid(backing):
			var item: CanvasItem = backing
			var tint: Color = item.self_modulate * Color(Color.WHITE, opacity)
			RenderingServer.canvas_item_set_self_modulate(item.get_canvas_item(), tint)


static func _is_wordless(control: Control) -> bool:
	return not (control is Label or control is RichTextLabel)


static func _show(panel: Control, opacity: float) -> void:
	var picture: PanelPicture = panel.get_node_or_null(^"Picture") as PanelPicture
	if picture != null:
		picture.set_opacity(opacity)
	else:
		var tint: Color = panel.modulate * Color(Color.WHITE, opacity)
		RenderingServer.canvas_item_set_modulate(panel.get_canvas_item(), tint)
