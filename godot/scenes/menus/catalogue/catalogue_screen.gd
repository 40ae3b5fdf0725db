class_name CatalogueScreen
extends Screen
## What the game's content holds: items, Legendary perks, Elite traits and enemies.

@export var card_scene: PackedScene

var _glossary: Glossary = Glossary.new()

@onready var _items: ItemPage = %Items


func _ready() -> void:
	first_focus = tabs.get_tab_bar()


func opened() -> void:
	_items.refresh()
	for perk: Entry in _glossary.perks():
		_add_card(%Perks, perk).show_artwork(Icons.perk(perk.id))
	for elite_trait: Entry in _glossary.traits():
		_add_card(%Traits, elite_trait).show_icon(Icons.elite_trait(elite_trait.id), &"hostile")
	for enemy: Entry in _glossary.enemies():
		_add_card(%EnemyCards, enemy).show_ship(enemy.id)


func closed() -> void:
	for list: Container in [%Perks, %Traits, %EnemyCards]:
		RowList.clear(list)


## Returns its picture, still to be filled in.
func _add_card(list: Container, entry: Entry) -> EntryPicture:
	var card: EntryCard = RowList.add(list, card_scene, entry.id.to_pascal_case())
	card.show_entry(entry)
	return card.picture
