class_name ShopPanel
extends PanelContainer
## The Natives' trader, their stock, and what the player has sold them.

const OFFER: PackedScene = preload("res://scenes/refit/inventory/shop_offer.tscn")
const SLOT: PackedScene = preload("res://scenes/refit/inventory/item_slot.tscn")
const LEAST_BUY_BACK_SLOTS: int = 5

## A planet's seed picks one of them.
@export var traders: Array[Shopkeeper]

var junk: Array[SlotAddress] = []

@onready var junk_button: Button = %SellJunkButton
@onready var restock_button: Button = %RestockButton
@onready var repair_bay: RepairBay = %RepairBay
@onready var _sell_zone: DropZone = %SellZone


func _ready() -> void:
	# The whole shop buys, so that a drop between two shelves is not wasted.
	set_drag_forwarding(Callable(), _sell_zone._can_drop_data, _sell_zone._drop_data)


## With room, the trader's portrait is large, and the goods are one list.
func arrange(is_roomy: bool) -> void:
	%Trader.vertical = is_roomy
	%Portrait.size_flags_vertical = SIZE_EXPAND_FILL if is_roomy else SIZE_FILL
	%Offers.columns = 1 if is_roomy else 2


func show_goods(simulation: Simulation, status: GameStatus) -> void:
	var trader: Shopkeeper = trader_of(simulation)
	%Portrait.texture = trader.portrait
	%Name.text = trader.title
	%Speech.text = tr(trader.greetings[status.level % trader.greetings.size()])
	# It takes the place of the greeting, which tells of a campaign's wormhole.
	repair_bay.visible = simulation.get_mode_features().has_repairs
	%Speech.visible = not repair_bay.visible
	if repair_bay.visible:
		repair_bay.show_offer(simulation)
	var stock: int = simulation.shop.get_shelf_size(SlotAddress.SHOP)
	for offer: ItemRow in RowList.fill(%Offers, OFFER, stock):
		offer.slot.address = SlotAddress.of(SlotAddress.SHOP, offer.get_index())
	var sold: int = simulation.shop.get_shelf_size(SlotAddress.BUY_BACK)
	for slot: ItemSlot in RowList.fill(%BuyBack, SLOT, maxi(sold, LEAST_BUY_BACK_SLOTS)):
		slot.address = SlotAddress.of(SlotAddress.BUY_BACK, slot.get_index())
	restock_button.text = (
		tr("Restock for %s") % Numbers.credits(simulation.shop.get_restock_price())
	)
	restock_button.disabled = not simulation.can(GameCommand.restock())
	_show_junk(simulation)


func trader_of(simulation: Simulation) -> Shopkeeper:
	return traders[simulation.get_layout().planets[0].look_seed % traders.size()]


func _show_junk(simulation: Simulation) -> void:
	junk = simulation.shop.get_junk()
	var total: int = 0
	for address: SlotAddress in junk:
		total += simulation.shop.get_price(simulation.get_item(address))
	var offer: String = tr("No junk") if junk.is_empty() else Numbers.credits(total)
	junk_button.text = "%s\n%s" % [tr("Sell all junk"), offer]
	junk_button.disabled = junk.is_empty()
