class_name ItemMenu
extends RefitOverlay
## What can be done with an item aboard, besides moving it.

signal lock_chosen(address: SlotAddress)
signal sell_chosen(address: SlotAddress)
signal reroll_chosen(address: SlotAddress)
signal scrap_chosen(address: SlotAddress)

var _address: SlotAddress

@onready var _panel: Control = %Panel


func _ready() -> void:
	%LockButton.pressed.connect(_choose.bind(lock_chosen))
	%SellButton.pressed.connect(_choose.bind(sell_chosen))
	%RerollButton.pressed.connect(_choose.bind(reroll_chosen))
	%ScrapButton.pressed.connect(_choose.bind(scrap_chosen))


func open_for(slot: ItemSlot) -> void:
	var simulation: Simulation = slot.simulation
	var docked: bool = simulation.get_status().docked
	_address = slot.address
	%Title.text = slot.item.title()
	%LockButton.text = tr("Unlock") if slot.item.locked else tr("Lock")
	%SellButton.visible = docked
	%SellButton.text = tr("Sell for %s") % Numbers.compact(simulation.get_price(slot.item))
	%SellButton.disabled = slot.item.locked
	%RerollButton.visible = docked and not slot.item.addons().is_empty()
	%ScrapButton.text = tr("Scrap for %s") % Numbers.compact(simulation.get_scrap_price(slot.item))
	%ScrapButton.disabled = slot.item.locked
	show()
	_panel.reset_size()
	var corner: Vector2 = slot.global_position + Vector2(slot.size.x, 0.0)
	_panel.global_position = corner.min(size - _panel.size)


func _choose(choice: Signal) -> void:
	hide()
	choice.emit(_address)
