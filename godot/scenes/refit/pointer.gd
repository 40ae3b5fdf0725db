class_name Pointer
extends Panel
## What the player points at: the focused control while the focus shows, or else the one under the
## mouse. It is also the ring round a focused slot; a button draws its own.

signal moved

## The share of the way to its slot that the ring has yet to go after a second.
const LAG: float = 1e-14

## Null if the player points at nothing on this screen.
var target: Control


func _ready() -> void:
	Options.device.changed.connect(_follow_device)


func _process(delta: float) -> void:
	var focused: Control = shown_focus(self)
	var pointed: Control = focused if focused else _hovered()
	if not _is_own(pointed):
		pointed = null
	if focused is DropTarget:
		var behind: float = pow(LAG, delta) if visible else 0.0
		global_position = focused.global_position.lerp(global_position, behind)
		size = focused.size.lerp(size, behind)
	visible = focused is DropTarget
	if pointed != target:
		target = pointed
		# So that a key acts on what is under the mouse, and the arrows go on from there.
		if Options.device.kind == InputDevice.Kind.MOUSE and can_focus(target):
			target.grab_focus(true)
		moved.emit()


## The focused control of [param node]'s window, or null if the mouse has hidden the focus.
static func shown_focus(node: Node) -> Control:
	var focused: Control = node.get_viewport().gui_get_focus_owner()
	return focused if focused and focused.has_focus(true) else null


## False for a control that is gone, hidden, or under a dialog or another screen.
static func can_focus(control: Variant) -> bool:
	return (
		is_instance_valid(control)
		and control.is_visible_in_tree()
		and control.get_focus_mode_with_override() == FOCUS_ALL
	)


## Gives [param control] the focus, which shows unless the player is using the mouse.
static func focus(control: Control) -> void:
	if can_focus(control):
		control.grab_focus(Options.device.kind == InputDevice.Kind.MOUSE)


## The engine looks for it when the mouse moves or a control appears, which may be before layout.
func _hovered() -> Control:
	var hovered: Control = get_viewport().gui_get_hovered_control()
	if hovered == null:
		return null
	var area: Rect2 = hovered.reach() if hovered is DropTarget else hovered.get_global_rect()
	return hovered if area.has_point(get_global_mouse_position()) else null


## A key alone does not show the focus: players who use the mouse open the screen with one.
func _follow_device() -> void:
	var focused: Control = get_viewport().gui_get_focus_owner()
	if _is_own(focused) and Options.device.kind != InputDevice.Kind.KEYBOARD:
		focus(focused)


func _is_own(control: Control) -> bool:
	return control != null and owner.is_ancestor_of(control)
