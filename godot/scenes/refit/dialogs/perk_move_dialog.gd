class_name PerkMoveDialog
extends RefitOverlay
## Lists the items that one item could exchange perks with, and shows what both would become.

const HOLDER: PackedScene = preload("res://scenes/refit/dialogs/perk_holder.tscn")

var _simulation: Simulation
var _address: SlotAddress
var _holders: Array[SlotAddress] = []
var _command: GameCommand


func _ready() -> void:
	%CancelButton.pressed.connect(hide)
	%ExchangeButton.pressed.connect(_exchange)


## Another item aboard must have a perk.
func open_for(simulation: Simulation, address: SlotAddress) -> void:
	_simulation = simulation
	_address = address
	_holders = simulation.shop.get_perk_holders(address)
	for button: Button in RowList.fill(%Holders, HOLDER, _holders.size(), _adopt):
		var holder: SlotAddress = _holders[button.get_index()]
		var item: ItemView = simulation.get_item(holder)
		var place: String = tr("fitted") if holder.is_fitted() else tr("in the cargo")
		button.icon = Icons.item(item.kind)
		button.text = "%s\n%s · %s" % [item.own_name(), item.perk().title, place]
	var price: int = simulation.shop.get_perk_move_price()
	var credits: int = simulation.get_status().credits
	%Price.show_amount(price, price <= credits)
	%Purse.show_amount(credits)
	_select(0)
	present(%Holders.get_child(0))


func _adopt(button: Button) -> void:
	button.pressed.connect(_choose.bind(button.get_index()))


func _choose(index: int) -> void:
	_select(index)
	if not %ExchangeButton.disabled:
		Pointer.focus(%ExchangeButton)


func _select(index: int) -> void:
	for button: Button in %Holders.get_children():
		button.set_pressed_no_signal(button.get_index() == index)
	var own: ItemView = _simulation.get_item(_address)
	var other: ItemView = _simulation.get_item(_holders[index])
	_command = GameCommand.move_perk(_address, _holders[index])
	var is_possible: bool = _simulation.can(_command)
	%Own.show_item(own, other.perk() if is_possible else own.perk())
	%Other.show_item(other, own.perk() if is_possible else other.perk())
	%Reason.visible = not is_possible
	%Reason.text = _simulation.refusal(_command)
	%ExchangeButton.disabled = not is_possible


func _exchange() -> void:
	if _simulation.apply(_command):
		Audio.play(&"ui_trade")
		hide()
