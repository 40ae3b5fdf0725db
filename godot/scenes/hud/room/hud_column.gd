class_name HudColumn
extends Container
## Stacks panels from its top, and never past its bottom. An earlier panel has the first claim.
##
## A panel with a method [code]fit_into(height)[/code] leaves rows out to fit. A pausable one is
## news: with no room, it waits outside the window with its clock stopped.

const GAP: float = 8.0
const OUTSIDE: float = -100_000.0

## The column ends above the highest of these that is visible.
@export var floors: Array[Control] = []

var _waiting: Array[Control] = []


func _ready() -> void:
	for below: Control in floors:
		below.item_rect_changed.connect(queue_sort)
		below.visibility_changed.connect(queue_sort)


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN:
		_stack()


## Also true of whatever is inside a panel that waits.
static func is_waiting(panel: Control) -> bool:
	return panel.global_position.y < OUTSIDE / 2.0


## Shows [param rows] from the first for as long as they fit, and hides the rest.
static func show_within(rows: Array[Node], height: float, separation: float) -> void:
	for row: Control in rows:
		height -= row.get_combined_minimum_size().y + separation
		row.visible = height >= -separation


func _stack() -> void:
	var bottom: float = _bottom()
	var top: float = 0.0
	for panel: Control in get_children():
		if panel.has_method(&"fit_into"):
			panel.call(&"fit_into", bottom - top)
		var height: float = panel.get_combined_minimum_size().y
		var is_news: bool = panel.process_mode == PROCESS_MODE_PAUSABLE or panel in _waiting
		var waits: bool = is_news and panel.visible and top > 0.0 and top + height > bottom
		_hold(panel, waits)
		if panel.visible:
			fit_child_in_rect(panel, Rect2(0.0, OUTSIDE if waits else top, size.x, height))
			top += 0.0 if waits else height + GAP


func _bottom() -> float:
	var bottom: float = size.y
	for below: Control in floors:
		if below.visible:
			bottom = minf(bottom, below.position.y - position.y - GAP)
	return bottom


func _hold(panel: Control, waits: bool) -> void:
	if waits == (panel in _waiting):
		return
	panel.process_mode = PROCESS_MODE_DISABLED if waits else PROCESS_MODE_PAUSABLE
	if waits:
		_waiting.append(panel)
	else:
		_waiting.erase(panel)
