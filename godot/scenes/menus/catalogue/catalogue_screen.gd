class_name CatalogueScreen
extends Screen
## The title's Extension entry: the packs, and what the content holds with those that are on.

@export var card_scene: PackedScene
@export var talents_a_frame: int = 8

var _glossary: Glossary = Glossary.new()
var _is_stale: bool = false
var _talents_due: Array[TalentView] = []

@onready var _packs: PackPage = %Packs
@onready var _items: ItemPage = %Items


func _ready() -> void:
	first_focus = tabs.get_tab_bar()
	_packs.screen = self
	_packs.changed.connect(func() -> void: _is_stale = true)
	tabs.tab_changed.connect(_on_tab_changed.unbind(1))


func _process(_delta: float) -> void:
	for _card: int in mini(talents_a_frame, _talents_due.size()):
		var talent: TalentView = _talents_due.pop_front()
		_new_card(%TalentCards, talent.id).show_talent(talent)


func opened() -> void:
	_packs.open()
	_is_stale = true
	_on_tab_changed()


func closed() -> void:
	_talents_due.clear()
	for list: Container in [%Perks, %Traits, %EnemyCards, %TalentCards, %ShipCards]:
		RowList.clear(list)


func _on_tab_changed() -> void:
	if _is_stale:
		closed()
		_fill()
	# These are too many to make for a player who never looks at them.
	var page: Control = tabs.get_current_tab_control()
	if page.is_ancestor_of(%TalentCards) and %TalentCards.get_child_count() == 0:
		_talents_due = _glossary.talents()
	elif page.is_ancestor_of(%ShipCards) and %ShipCards.get_child_count() == 0:
		for ship: ShipView in _glossary.ships():
			_new_card(%ShipCards, ship.id).show_ship(ship)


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
	var card: EntryCard = _new_card(list, entry.id)
	card.show_entry(entry)
	return card.picture


func _new_card(list: Container, id: StringName) -> EntryCard:
	return RowList.add(list, card_scene, id.to_pascal_case())
