class_name ShopOffer
extends HBoxContainer
## One item of the Natives' stock, with its price.

## The tint of an item that the player cannot pay for.
@export var too_dear_tint: Color

@onready var slot: ItemSlot = %Slot


func show_offer(simulation: Simulation, credits: int) -> void:
	slot.address = SlotAddress.of(SlotAddress.SHOP, get_index())
	var item: ItemView = simulation.get_item(slot.address)
	%Price.visible = item != null
	%Category.text = item.category_title() if item else tr("Sold")
	if item:
		var price: int = simulation.shop.get_price(item)
		%Price.show_amount(price, price <= credits)
		slot.get_node(^"%Icon").self_modulate = Color.WHITE if price <= credits else too_dear_tint
