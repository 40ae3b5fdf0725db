class_name InventoryPage
extends HBoxContainer
## The stat sheet, the ship's slots, the cargo hold and, while docked, the shop. It follows the
## [Pointer] with tooltips and previews, and leaves every change to [ItemActions].

## Whether the window has room for a label beside every slot.
var is_roomy: bool = false

var _simulation: Simulation
var _actions: ItemActions
var _tooltip: ItemTooltip
var _stat_tooltip: StatTooltip
var _pointer: Pointer
var _targets: Array[DropTarget] = []

@onready var carrier: ItemCarrier = %Carrier
@onready var shop: ShopPanel = %Shop
@onready var _sheet: StatSheet = %StatSheet


func set_up(
	simulation: Simulation,
	actions: ItemActions,
	tooltip: ItemTooltip,
	stat_tooltip: StatTooltip,
	pointer: Pointer
) -> void:
	_simulation = simulation
	_actions = actions
	_tooltip = tooltip
	_pointer = pointer
	_tooltip.keep_clear = _sheet
	_tooltip.page = self
	_stat_tooltip = stat_tooltip
	_stat_tooltip.page = self
	carrier.pointer = pointer
	carrier.changed.connect(_follow_pointer)
	carrier.refused.connect(actions.explain_refusal)
	pointer.moved.connect(_on_pointer_moved)
	%Cargo.sort_requested.connect(actions.sort)
	shop.junk_button.pressed.connect(actions.sell_junk)
	shop.restock_button.pressed.connect(actions.restock)
	shop.repair_bay.button.pressed.connect(actions.repair)
	%FilterButton.pressed.connect(actions.choose_filter)
	for tip: Control in [_tooltip, _stat_tooltip]:
		visibility_changed.connect(tip.hide)


func refresh(status: GameStatus) -> void:
	_arrange(status.docked)
	(%ShipBay as ShipBay).plan.show_look(_simulation.get_ship_look())
	%Cargo.show_status(status)
	_show_filter()
	if status.docked:
		shop.show_goods(_simulation, status)
	for target: DropTarget in find_children("*", "DropTarget", true, false):
		if target.simulation == null:
			_adopt(target)
		if target is ItemSlot and (status.docked or target.address.is_aboard()):
			target.refresh()
	_follow_pointer()


## Where the focus begins.
func first_focus() -> Control:
	return slot_at(SlotAddress.of(SlotAddress.CARGO, 0))


## The slot that shows [param address], or null.
func slot_at(address: SlotAddress) -> ItemSlot:
	for target: DropTarget in _targets:
		if target is ItemSlot and target.address.equals(address):
			return target
	return null


## The shop takes a column. Without room for one more, the ship moves above the cargo and the
## scrapper below the sheet.
func _arrange(docked: bool) -> void:
	shop.visible = docked
	for part: Control in [%ShipBay, %Cargo, shop]:
		part.arrange(is_roomy)
	var is_crowded: bool = docked and not is_roomy
	%Aboard.vertical = is_crowded
	%Aboard.size_flags_horizontal = SIZE_FILL if is_crowded else SIZE_EXPAND_FILL
	%SheetColumn.size_flags_horizontal = SIZE_FILL if is_crowded else SIZE_EXPAND_FILL
	%Scrapping.vertical = not (docked or is_roomy)
	var column: Control = %SheetColumn if is_crowded else %Cargo
	if %Scrapping.get_parent() != column:
		%Scrapping.reparent(column, false)
	%Scrapping.size_flags_vertical = SIZE_EXPAND_FILL if %Scrapping.vertical else SIZE_FILL


func _show_filter() -> void:
	var states: Dictionary[int, String] = {
		ItemView.COMMON: tr("Only Common"),
		ItemView.RARE: tr("Up to Rare"),
		ItemView.EPIC: tr("Up to Epic")
	}
	var state: String = states.get(_simulation.inventory.get_junk_filter(), tr("Not in use"))
	%FilterButton.text = "%s\n%s" % [tr("Junk filter"), state]


func _adopt(target: DropTarget) -> void:
	_targets.append(target)
	target.simulation = _simulation
	target.dropped.connect(_actions.move.bind(target.address))
	if target is ItemSlot:
		target.double_clicked.connect(_actions.trade_in_haste.bind(target.address))
		target.menu_requested.connect(_actions.menu.open_for.bind(target))


func _on_pointer_moved() -> void:
	if not is_visible_in_tree():
		return
	var slot: ItemSlot = _pointer.target as ItemSlot
	if slot and slot.is_new() and not carrier.origin:
		# This refreshes the page, which then follows the pointer.
		_simulation.apply(GameCommand.mark_seen(slot.address))
	else:
		_follow_pointer()


func _follow_pointer() -> void:
	var pointed: DropTarget = _pointer.target as DropTarget
	var held: ItemSlot = carrier.origin
	var marks_junk: bool = _pointer.target == shop.junk_button and not held
	for target: DropTarget in _targets:
		target.show_drag(held, target == pointed)
		if target is ItemSlot:
			target.mark_as_junk(marks_junk and shop.junk.any(target.address.equals))
	_tooltip.hide()
	_stat_tooltip.hide()
	# An item in hand has no business on the sheet, so the arrows pass it by.
	_sheet.focus_behavior_recursive = FOCUS_BEHAVIOR_DISABLED if held else FOCUS_BEHAVIOR_INHERITED
	if held and pointed:
		var drop: GameCommand = _simulation.inventory.drag_command(held.address, pointed.address)
		_sheet.show_lines(_simulation.inventory.get_stat_sheet_after(drop))
	elif pointed is ItemSlot and pointed.item and pointed.is_visible_in_tree():
		_describe(pointed)
	else:
		_explain(null if held else _pointer.target as SheetRow)


func _describe(slot: ItemSlot) -> void:
	var rival: SlotAddress = slot.advice.slot if slot.advice else null
	_tooltip.show_slot(slot, _simulation.get_item(rival) if rival else null)
	if rival:
		_sheet.show_lines(_simulation.inventory.get_stat_sheet_with(slot.item, rival))
	else:
		_sheet.show_lines(_simulation.inventory.get_stat_sheet())


## Shows the sheet as it is, and explains [param row] unless that is null.
func _explain(row: SheetRow) -> void:
	var lines: Array[StatLine] = _simulation.inventory.get_stat_sheet()
	_sheet.show_lines(lines, row)
	if row:
		var account: StatAccount = _simulation.inventory.get_stat_account(row.id)
		_stat_tooltip.explain(row, lines[row.get_index()], account)
