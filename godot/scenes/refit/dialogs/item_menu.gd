class_name ItemMenu
extends RefitOverlay
## What can be done with an item, besides moving it.

signal lock_chosen(address: SlotAddress)
signal trade_chosen(address: SlotAddress)
signal reroll_chosen(address: SlotAddress)
signal perk_move_chosen(address: SlotAddress)
signal scrap_chosen(address: SlotAddress)

var _address: SlotAddress

@onready var _panel: Control = %Panel


func _ready() -> void:
	%LockButton.pressed.connect(_choose.bind(lock_chosen))
	%SellButton.pressed.connect(_choose.bind(trade_chosen))
	%RerollButton.pressed.connect(_choose.bind(reroll_chosen))
	%PerkButton.pressed.connect(_choose.bind(perk_move_chosen))
	%ScrapButton.pressed.connect(_choose.bind(scrap_chosen))


func open_for(slot: ItemSlot) -> void:
	var simulation: Simulation = slot.simulation
	var docked: bool = simulation.get_status().docked
	var is_own: bool = slot.address.is_aboard()
	var trade: String = tr("Sell for %s") if is_own else tr("Buy for %s")
	_address = slot.address
	%Title.text = slot.item.own_name()
	%LockButton.visible = is_own
	%LockButton.text = tr("Unlock") if slot.item.locked else tr("Lock")
	%SellButton.visible = docked
	%SellButton.text = trade % Numbers.credits(simulation.shop.get_price(slot.item))
	%SellButton.disabled = slot.item.locked
	var can_reroll: bool = docked and not slot.item.addons().is_empty()
	%RerollButton.visible = is_own and (can_reroll or slot.item.offered_for() >= 0)
	%PerkButton.visible = is_own and docked and slot.item.perk() != null
	%ScrapButton.visible = is_own
	%ScrapButton.text = (
		tr("Scrap for %s") % Numbers.credits(simulation.shop.get_scrap_price(slot.item))
	)
	%ScrapButton.disabled = slot.item.locked
	present(%LockButton if is_own else %SellButton)
	_panel.reset_size()
	var corner: Vector2 = slot.global_position + Vector2(slot.size.x, 0.0)
	_panel.global_position = corner.min(size - _panel.size)


func _choose(choice: Signal) -> void:
	hide()
	choice.emit(_address)
