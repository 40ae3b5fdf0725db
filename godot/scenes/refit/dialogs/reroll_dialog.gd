class_name RerollDialog
extends RefitOverlay
## Lists an item's addons, and trades any of them for a new one at a rising price.

const ROW: PackedScene = preload("res://scenes/refit/dialogs/reroll_row.tscn")

var _simulation: Simulation
var _address: SlotAddress


func _ready() -> void:
	%DoneButton.pressed.connect(hide)


func open_for(simulation: Simulation, address: SlotAddress) -> void:
	_simulation = simulation
	_address = address
	%Result.text = ""
	_refresh()
	present((%Addons.get_child(0) as RerollRow).button)


func _refresh() -> void:
	var item: ItemView = _simulation.get_item(_address)
	var addons: Array[StatLine] = item.addons()
	%Frame.theme_type_variation = RarityLook.frame(item)
	%Icon.texture = Icons.item(item.kind)
	%ItemTitle.text = item.title()
	for row: RerollRow in RowList.fill(%Addons, ROW, addons.size(), _adopt):
		var index: int = row.get_index()
		row.show_addon(addons[index], _simulation.can(GameCommand.reroll(_address, index)))
	var price: int = _simulation.shop.get_reroll_price(_address)
	var credits: int = _simulation.get_status().credits
	%Price.show_amount(price, price <= credits)
	%Purse.show_amount(credits)


func _adopt(row: RerollRow) -> void:
	row.button.pressed.connect(_reroll.bind(row.get_index()))


func _reroll(index: int) -> void:
	var before: String = _addon_text(index)
	if _simulation.apply(GameCommand.reroll(_address, index)):
		Audio.play(&"ui_trade")
		%Result.text = "%s  →  %s" % [before, _addon_text(index)]
		_refresh()


func _addon_text(index: int) -> String:
	return _simulation.get_item(_address).addons()[index].text
