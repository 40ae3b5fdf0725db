class_name RerollDialog
extends RefitOverlay
## Lists an item's addons, and rerolls any of them at a rising price. The new addon then waits
## beside the old one until the player chooses, even if the dialog is closed meanwhile.

const ROW: PackedScene = preload("res://scenes/refit/dialogs/reroll_row.tscn")

var _simulation: Simulation
var _address: SlotAddress


func _ready() -> void:
	%DoneButton.pressed.connect(hide)
	%KeepButton.pressed.connect(_settle.bind(false))
	%TakeButton.pressed.connect(_settle.bind(true))


func open_for(simulation: Simulation, address: SlotAddress) -> void:
	_simulation = simulation
	_address = address
	_refresh()
	present(%KeepButton if %Choices.visible else _button_of(0))


func _refresh() -> void:
	var item: ItemView = _simulation.get_item(_address)
	var addons: Array[StatLine] = item.addons()
	%Frame.theme_type_variation = RarityLook.frame(item)
	%Icon.texture = Icons.item(item.kind)
	%ItemTitle.text = item.own_name()
	for row: RerollRow in RowList.fill(%Addons, ROW, addons.size(), _adopt):
		var index: int = row.get_index()
		row.show_addon(addons[index], _simulation.can(GameCommand.offer_addon(_address, index)))
	%Choices.visible = item.offered_for() >= 0
	%Rule.visible = not %Choices.visible
	if %Choices.visible:
		%Old.show_line(addons[item.offered_for()])
		%New.show_line(item.offered_addon())
	var price: int = _simulation.shop.get_reroll_price(_address)
	var credits: int = _simulation.get_status().credits
	%Price.show_amount(price, price <= credits)
	%Purse.show_amount(credits)


func _adopt(row: RerollRow) -> void:
	row.button.pressed.connect(_reroll.bind(row.get_index()))


func _reroll(index: int) -> void:
	if _simulation.apply(GameCommand.offer_addon(_address, index)):
		Audio.play(&"ui_trade")
		_refresh()
		# A second press in haste must not cost the player an addon.
		Pointer.focus(%KeepButton)


func _settle(take: bool) -> void:
	var index: int = _simulation.get_item(_address).offered_for()
	if _simulation.apply(GameCommand.settle_addon(_address, take)):
		Audio.play(&"ui_drop")
		_refresh()
		Pointer.focus(%DoneButton if _button_of(index).disabled else _button_of(index))


func _button_of(index: int) -> Button:
	return (%Addons.get_child(index) as RerollRow).button
