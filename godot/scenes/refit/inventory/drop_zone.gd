class_name DropZone
extends DropTarget
## A wide target that turns an item into credits, and says how many during a drag.

## Whether it scraps. If not, it sells.
@export var scraps: bool
@export var glyph: Texture2D
@export var text: String


func _ready() -> void:
	address = SlotAddress.of(SlotAddress.SCRAP if scraps else SlotAddress.SHOP, 0)
	%Glyph.texture = glyph
	%Text.text = text


func show_drag(held: ItemSlot, pointed_at: bool) -> void:
	super(held, pointed_at)
	theme_type_variation = &"DropZoneLit" if is_lit() and pointed_at else &"DropZonePanel"
	%Idle.visible = not is_lit()
	if is_lit():
		var item: ItemView = held.item
		%Verb.text = tr("Scrap") if scraps else tr("Sell")
		var shop: GameShop = simulation.shop
		%Pay.show_amount(shop.get_scrap_price(item) if scraps else shop.get_price(item))
