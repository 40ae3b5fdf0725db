class_name TuningBench
extends HBoxContainer
## The items on board, what crystals can do for the chosen one, and crystals for sale.

signal wanted(command: GameCommand, sound: StringName)

const AREAS: Dictionary[int, int] = {
	SlotAddress.WEAPON: SlotAddress.WEAPON_SLOTS,
	SlotAddress.MODULE: SlotAddress.MODULE_SLOTS,
	SlotAddress.CARGO: SlotAddress.CARGO_SLOTS,
}

@export var choice_scene: PackedScene

var _simulation: Simulation
var _addresses: Array[SlotAddress] = []
var _chosen: int = 0

@onready var _items: GridContainer = %Items
@onready var _card: ItemCard = %Card
@onready var _raise: Button = %RaiseLevel


func _ready() -> void:
	%AddAddon.pressed.connect(_ask_for.bind(GameCommand.add_addon))
	_raise.pressed.connect(_ask_for.bind(GameCommand.raise_level))
	%BuyCrystal.pressed.connect(wanted.emit.bind(GameCommand.buy_crystal(), &"ui_trade"))
	for came: Signal in [_raise.mouse_entered, _raise.focus_entered]:
		came.connect(_show_card.bind(true))
	for went: Signal in [_raise.mouse_exited, _raise.focus_exited]:
		went.connect(_show_card.bind(false))


func show_items(simulation: Simulation, offer: CrystalOffer) -> void:
	_simulation = simulation
	_addresses.clear()
	for area: int in AREAS:
		for index: int in AREAS[area]:
			if simulation.get_item(SlotAddress.of(area, index)) != null:
				_addresses.append(SlotAddress.of(area, index))
	for choice: Button in RowList.fill(_items, choice_scene, _addresses.size(), _adopt):
		var item: ItemView = simulation.get_item(_addresses[choice.get_index()])
		(choice.get_node(^"Frame") as Control).theme_type_variation = RarityLook.frame(item)
		(choice.get_node(^"Frame/Icon") as TextureRect).texture = Icons.item(item.kind)
		(choice.get_node(^"Fitted") as Control).visible = _addresses[choice.get_index()].is_fitted()
	%BuyCrystal.text = tr("Buy a crystal (%d left)") % offer.stock
	_show_price(%BuyCrystal, offer.price if offer.stock > 0 else -1, GameCommand.buy_crystal())
	_choose(_items.get_child(mini(_chosen, _addresses.size() - 1)))


## A ship always has a weapon, so there is always one.
func chosen_button() -> Button:
	return _items.get_child(_chosen)


func _adopt(choice: Button) -> void:
	choice.pressed.connect(_choose.bind(choice))


func _choose(choice: Button) -> void:
	_chosen = choice.get_index()
	for other: Button in _items.get_children():
		(other.get_node(^"Lit") as Control).visible = other == choice
	var address: SlotAddress = _addresses[_chosen]
	_show_price(%AddAddon, _simulation.shop.get_addon_cost(address), GameCommand.add_addon(address))
	_show_price(_raise, _simulation.shop.get_level_cost(address), GameCommand.raise_level(address))
	_show_card(false)


## With [param as_raised], the item as it would be at the system's level.
func _show_card(as_raised: bool) -> void:
	var item: ItemView = _simulation.get_item(_addresses[_chosen])
	if item == null:
		return
	var raised: ItemView = (
		_simulation.shop.get_raised_item(_addresses[_chosen]) if as_raised else null
	)
	if raised == null:
		_card.show_item(item)
	else:
		_card.show_item(raised, item)


## A negative [param price] is none. The button stays live, so that a press can say what is wrong.
func _show_price(button: Button, price: int, command: GameCommand) -> void:
	var tag: PriceTag = button.get_node(^"Price")
	tag.visible = price >= 0
	tag.show_amount(price, _simulation.can(command))
	button.theme_type_variation = &"NativeButton" if _simulation.can(command) else &""


func _ask_for(command_for: Callable) -> void:
	wanted.emit(command_for.call(_addresses[_chosen]), &"crystal_rainbow")
