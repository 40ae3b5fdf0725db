class_name ItemPage
extends HBoxContainer
## Every kind of item, as an average one of the chosen level.

var _items: Array[ItemView] = []
var _chosen: int = 0

@onready var _generator: LootGenerator = %LootGenerator
@onready var _list: ItemList = %List
@onready var _level: HSlider = %Level
@onready var _level_label: Label = %LevelLabel
@onready var _card: ItemCard = %Card


func _ready() -> void:
	_list.item_selected.connect(_choose)
	_level.value_changed.connect(_show_level.unbind(1))


func refresh() -> void:
	_generator.use_packs(Session.packs, Session.packs.enabled_ids())
	_show_level()
	_list.clear()
	for item: ItemView in _items:
		_list.add_item(item.title(), Icons.item(item.kind))
	_list.select(_chosen)


func _show_level() -> void:
	_generator.level = int(_level.value)
	_level_label.text = tr("Level %d") % _generator.level
	_items = _generator.catalogue()
	_choose(mini(_chosen, _items.size() - 1))


func _choose(index: int) -> void:
	_chosen = index
	_card.show_item(_items[index])
