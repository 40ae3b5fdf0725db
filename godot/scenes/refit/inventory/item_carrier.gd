class_name ItemCarrier
extends Node
## Follows the drag of an item, and lets keys and the pad begin and end one. They drive the engine's
## own drag, so every device moves items through the slots' three drag callbacks, and the mouse can
## finish what a pad began. An item leaves its slot only on the drop: there is nothing to put back.

## A drag has begun or ended.
signal changed
signal refused(from: SlotAddress, to: SlotAddress)

var pointer: Pointer
## Where the current drag began; null between drags.
var origin: ItemSlot

@onready var _page: InventoryPage = get_parent()


func _process(_delta: float) -> void:
	# A drag must end before its scene does, and a change of scene begins by turning input off.
	if origin and (get_viewport().gui_disable_input or not Pointer.can_focus(origin)):
		cancel()


# Before a focused button or the screen's owner can take the event.
func _input(event: InputEvent) -> void:
	var focused: Control = get_viewport().gui_get_focus_owner()
	if origin and event.is_action_pressed(&"ui_cancel"):
		_put_back()
	elif origin and event.is_action_pressed(&"ui_accept"):
		_put_down(focused as DropTarget)
	elif focused is ItemSlot and event.is_action_pressed(&"ui_accept"):
		focused.grab_focus()
		focused.accessibility_drag()
	else:
		return
	get_viewport().set_input_as_handled()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_DRAG_BEGIN:
			var data: Variant = get_viewport().gui_get_drag_data()
			if _page.is_visible_in_tree() and data is SlotAddress:
				Audio.play(&"ui_pick")
				_set_origin(_page.slot_at(data))
		NOTIFICATION_DRAG_END:
			if origin:
				if not get_viewport().gui_is_drag_successful():
					_explain(pointer.target as DropTarget)
				_set_origin(null)
		NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_WM_WINDOW_FOCUS_OUT:
			# The tree is locked while it notifies, so the preview cannot be freed yet.
			cancel.call_deferred()


func cancel() -> void:
	if origin:
		_set_origin(null)
		get_viewport().gui_cancel_drag()


func _put_back() -> void:
	if Pointer.shown_focus(self):
		origin.grab_focus()
	Audio.play(&"ui_drop")
	cancel()


## A refused item stays in hand, as the way back to its slot may be long.
func _put_down(target: DropTarget) -> void:
	if target == origin:
		_put_back()
	elif target and target._can_drop_data(Vector2.INF, origin.address):
		target.accessibility_drop()
	else:
		_explain(target)


func _explain(target: DropTarget) -> void:
	if target == null or target == origin or target._can_drop_data(Vector2.INF, origin.address):
		return
	if origin.address.is_aboard() or target.address.is_aboard():
		refused.emit(origin.address, target.address)


func _set_origin(slot: ItemSlot) -> void:
	origin = slot
	changed.emit()
