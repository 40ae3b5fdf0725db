extends Node
## Leaves out the frames of these panels on Low, where filling them costs a weak machine more than
## the text on them does. High contrast keeps them.

@export var panels: Array[PanelContainer] = []

var _frames: Array[StyleBox] = []


func _ready() -> void:
	for panel: PanelContainer in panels:
		_frames.append(panel.get_theme_stylebox(&"panel"))
	Options.changed.connect(_apply)
	_apply()


func _apply() -> void:
	var is_bare: bool = Graphics.is_low() and not Graphics.is_high_contrast()
	for index: int in panels.size():
		var frame: StyleBox = _frames[index]
		panels[index].add_theme_stylebox_override(&"panel", _gap_of(frame) if is_bare else frame)


static func _gap_of(frame: StyleBox) -> StyleBoxEmpty:
	var gap: StyleBoxEmpty = StyleBoxEmpty.new()
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		gap.set_content_margin(side, frame.get_margin(side))
	return gap
