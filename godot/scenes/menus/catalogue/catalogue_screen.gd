class_name CatalogueScreen
extends Screen
## The title's Extension entry: the packs, and what the content holds with those that are on.

@export var card_scene: PackedScene

var _glossary: Glossary = Glossary.new()
var _is_stale: bool = false

@onready var _packs: PackPage = %Packs
@onready var _items: ItemPage = %Items


func _ready() -> void:
	first_focus = tabs.get_tab_bar()
	_packs.screen = self
	_packs.changed.connect(func() -> void: _is_stale = true)
	tabs.tab_changed.connect(_on_tab_changed.unbind(1))


func opened() -> void:
	_packs.open()
	_fill()


func closed() -> void:
	for list: Container in [%Perks, %Traits, %EnemyCards]:
		RowList.clear(list)


func _on_tab_changed() -> void:
	if _is_stale:
		closed()
		_fill()


func _fill() -> void:
	_is_stale = false
	_glossary.use_packs(Session.packs, Session.packs.enabled_ids())
	_items.refresh()
	for perk: Entry in _glossary.perks():
		_add_card(%Perks, perk).show_artwork(Icons.perk(perk.id))
	for elite_trait: Entry in _glossary.traits():
		_add_card(%Traits, elite_trait).show_icon(Icons.elite_trait(elite_trait.id), &"hostile")
	for enemy: Entry in _glossary.enemies():
		_add_card(%EnemyCards, enemy).show_ship(enemy.id)


## Returns its picture, still to be filled in.
func _add_card(list: Container, entry: Entry) -> EntryPicture:
	var card: EntryCard = RowList.add(list, card_scene, entry.id.to_pascal_case())
	card.show_entry(entry)
	return card.picture
