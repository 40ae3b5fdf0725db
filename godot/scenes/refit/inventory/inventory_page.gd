class_name InventoryPage
extends HBoxContainer
## The stat sheet, the ship's slots, the cargo hold and, while docked, the shop. It follows the
## pointer with tooltips and previews, and leaves every change to [ItemActions].

var _simulation: Simulation
var _actions: ItemActions
var _tooltip: ItemTooltip
var _targets: Array[DropTarget] = []
var _hovered: DropTarget
## Where the current drag began; null between drags.
var _dragged: SlotAddress

@onready var _sheet: StatSheet = %StatSheet
@onready var _shop: ShopPanel = %Shop


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_DRAG_BEGIN:
			if is_visible_in_tree() and get_viewport().gui_get_drag_data() is SlotAddress:
				Audio.play(&"ui_pick")
				_show_drag(get_viewport().gui_get_drag_data())
		NOTIFICATION_DRAG_END:
			if _dragged:
				_explain_failed_drop()
				_show_drag(null)
		NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_WM_WINDOW_FOCUS_OUT:
			# The tree is locked while it notifies, so the preview cannot be freed yet.
			cancel_drag.call_deferred()


func set_up(simulation: Simulation, actions: ItemActions, tooltip: ItemTooltip) -> void:
	_simulation = simulation
	_actions = actions
	_tooltip = tooltip
	_tooltip.keep_clear = _sheet
	%Cargo.sort_requested.connect(actions.sort)
	_shop.sell_junk_requested.connect(actions.sell_junk)
	_shop.junk_pointed_at.connect(_mark_junk)
	visibility_changed.connect(_forget_pointer)


func refresh(status: GameStatus) -> void:
	_arrange(status.docked)
	%Cargo.show_status(status)
	if status.docked:
		_shop.show_goods(_simulation, status)
	for target: DropTarget in find_children("*", "DropTarget", true, false):
		if target.simulation == null:
			_adopt(target)
		if target is ItemSlot and target.is_visible_in_tree():
			target.refresh()
	_mark_junk(false)
	_follow_pointer()


## The slot that shows [param address], or null.
func slot_at(address: SlotAddress) -> ItemSlot:
	for target: DropTarget in _targets:
		if target is ItemSlot and target.address.equals(address):
			return target
	return null


## An item leaves its slot only on the drop, so there is nothing to put back.
func cancel_drag() -> void:
	if _dragged:
		_show_drag(null)
		get_viewport().gui_cancel_drag()


## The shop takes a column, so the ship moves above the cargo and the scrapper below the sheet.
func _arrange(docked: bool) -> void:
	_shop.visible = docked
	%Aboard.vertical = docked
	%Aboard.size_flags_horizontal = SIZE_FILL if docked else SIZE_EXPAND_FILL
	var column: Control = %SheetColumn if docked else %Cargo
	if %ScrapZone.get_parent() != column:
		%ScrapZone.reparent(column, false)
		%ScrapZone.size_flags_vertical = SIZE_FILL if docked else SIZE_EXPAND_FILL


func _adopt(target: DropTarget) -> void:
	_targets.append(target)
	target.simulation = _simulation
	target.dropped.connect(_actions.move.bind(target.address))
	target.mouse_entered.connect(_hover.bind(target))
	target.mouse_exited.connect(_hover.bind(null))
	if target is ItemSlot:
		target.double_clicked.connect(_actions.trade.bind(target.address))
		target.menu_requested.connect(_actions.offer_menu.bind(target))


func _hover(target: DropTarget) -> void:
	_hovered = target
	var slot: ItemSlot = target as ItemSlot
	if slot and slot.item and slot.item.unseen and slot.address.is_aboard() and not _dragged:
		# This refreshes the page, which then follows the pointer.
		_simulation.apply(GameCommand.mark_seen(slot.address))
	else:
		_follow_pointer()


func _forget_pointer() -> void:
	_hovered = null
	_tooltip.hide()
	cancel_drag.call_deferred()


func _follow_pointer() -> void:
	var slot: ItemSlot = _hovered as ItemSlot
	var lines: Array[StatLine] = _simulation.get_stat_sheet()
	_tooltip.hide()
	if _dragged and _hovered:
		var drop: GameCommand = _simulation.drag_command(_dragged, _hovered.address)
		lines = _simulation.get_stat_sheet_after(drop)
	elif slot and slot.item and is_visible_in_tree():
		var rival: SlotAddress = null
		if not slot.address.is_fitted():
			rival = Comparison.slot_for(_simulation, slot.item)
		if rival:
			lines = _simulation.get_stat_sheet_with(slot.item, rival)
		_tooltip.show_slot(slot, _simulation.get_item(rival) if rival else null)
	_sheet.show_lines(lines)


func _show_drag(from: SlotAddress) -> void:
	_dragged = from
	for target: DropTarget in _targets:
		# The shelves buy too, but only the zone lights up, as the one clear place to sell.
		var is_shelf: bool = target is ItemSlot and not target.address.is_aboard()
		target.show_drag(null if is_shelf else from)
	_follow_pointer()


func _explain_failed_drop() -> void:
	# With the button still down, the player has called the drag off.
	if is_drag_successful() or Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT):
		return
	if _hovered and (_dragged.is_aboard() or _hovered.address.is_aboard()):
		if not _hovered.address.equals(_dragged):
			_actions.explain_refusal(_dragged, _hovered.address)


func _mark_junk(marked: bool) -> void:
	for target: DropTarget in _targets:
		if target is ItemSlot:
			target.mark_as_junk(marked and _shop.junk.any(target.address.equals))
