class_name ItemActions
extends Node
## Turns the player's gestures on items into commands, asking first where a slip would cost dearly.

@export var menu: ItemMenu
@export var reroll_dialog: RerollDialog
@export var perk_move_dialog: PerkMoveDialog
@export var filter_dialog: JunkFilterDialog
@export var question: QuestionDialog
@export var toast: RefusalToast

var simulation: Simulation


func _ready() -> void:
	menu.lock_chosen.connect(toggle_lock)
	menu.trade_chosen.connect(trade)
	menu.scrap_chosen.connect(scrap)
	menu.reroll_chosen.connect(offer_reroll)
	menu.perk_move_chosen.connect(offer_perk_move)


func move(from: SlotAddress, to: SlotAddress) -> void:
	if to.area == SlotAddress.SCRAP:
		scrap(from)
	else:
		var sound: StringName = &"ui_drop" if from.is_aboard() and to.is_aboard() else &"ui_trade"
		_apply(simulation.inventory.drag_command(from, to), sound)


## Sells an item of the player's, or buys one of the Natives'.
func trade(address: SlotAddress) -> void:
	if not simulation.get_status().docked:
		return
	if address.is_aboard():
		_apply(GameCommand.sell(address), &"ui_trade")
	else:
		_apply(GameCommand.buy(simulation.get_item(address)), &"ui_trade")


## As [method trade], for a double click, which may have been meant to fit the item.
func trade_in_haste(address: SlotAddress) -> void:
	var is_sale: bool = address.is_aboard() and simulation.can(GameCommand.sell(address))
	if not (is_sale and simulation.inventory.is_precious(address)):
		trade(address)
		return
	var item: ItemView = simulation.get_item(address)
	var text: String = tr("%s (%s) is worth keeping. It sells for %s.")
	var pay: String = Numbers.credits(simulation.shop.get_price(item))
	text = text % [item.own_name(), item.grade_title(), pay]
	question.ask(tr("Sell this item?"), text, tr("Sell"), trade.bind(address))


func scrap(address: SlotAddress) -> void:
	var item: ItemView = simulation.get_item(address)
	var command: GameCommand = GameCommand.scrap(address)
	if not (simulation.can(command) and simulation.inventory.is_precious(address)):
		_apply(command, &"ui_trade")
		return
	var pay: String = Numbers.credits(simulation.shop.get_scrap_price(item))
	question.ask(
		tr("Scrap this item?"),
		(
			tr("%s (%s) will be gone for good. Scrap value: %s.")
			% [item.own_name(), item.grade_title(), pay]
		),
		tr("Scrap"),
		_apply.bind(command, &"ui_trade")
	)


func toggle_lock(address: SlotAddress) -> void:
	_apply(GameCommand.lock(address, not simulation.get_item(address).locked), &"ui_drop")


func sort() -> void:
	_apply(GameCommand.sort(), &"ui_drop")


func sell_junk() -> void:
	_apply(GameCommand.sell_junk(), &"ui_trade")


func restock() -> void:
	_apply(GameCommand.restock(), &"ui_trade")


func repair() -> void:
	_apply(GameCommand.repair(), &"repaired")


func choose_filter() -> void:
	filter_dialog.open_for(simulation)


func offer_perk_move(address: SlotAddress) -> void:
	if simulation.shop.get_perk_holders(address).is_empty():
		toast.refuse(tr("A perk can move only to another Legendary item"))
	else:
		perk_move_dialog.open_for(simulation, address)


func offer_reroll(address: SlotAddress) -> void:
	reroll_dialog.open_for(simulation, address)


func explain_refusal(from: SlotAddress, to: SlotAddress) -> void:
	toast.refuse(simulation.refusal(simulation.inventory.drag_command(from, to)))


func _apply(command: GameCommand, sound: StringName) -> void:
	if toast.try(simulation, command):
		Audio.play(sound)
