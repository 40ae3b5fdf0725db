class_name KitChoice
extends VBoxContainer
## Survival's kits in a row, over the items of the one pointed at and how it is flown.

@export var tile_scene: PackedScene
@export var item_scene: PackedScene

## Empty for the standard one.
var chosen: StringName

var _kits: Array[KitView] = []
var _group: ButtonGroup = ButtonGroup.new()


## The first is chosen, unless the last choice is among them.
func show_kits(kits: Array[KitView]) -> void:
	_kits = kits
	if not kits.any(func(kit: KitView) -> bool: return kit.id == chosen):
		chosen = kits[0].id
	for tile: KitTile in RowList.fill(%KitTiles, tile_scene, kits.size(), _adopt):
		var kit: KitView = kits[tile.get_index()]
		tile.name = kit.id.to_pascal_case() if kit.id else "Standard"
		tile.show_kit(kit)
		tile.button_pressed = kit.id == chosen
	_describe_chosen()


func _adopt(tile: KitTile) -> void:
	tile.button_group = _group
	tile.pressed.connect(func() -> void: chosen = _kits[tile.get_index()].id)
	for came: Signal in [tile.mouse_entered, tile.focus_entered]:
		came.connect(func() -> void: _describe(_kits[tile.get_index()]))
	for left: Signal in [tile.mouse_exited, tile.focus_exited]:
		left.connect(_describe_chosen)


func _describe_chosen() -> void:
	for kit: KitView in _kits:
		if kit.id == chosen:
			_describe(kit)


func _describe(kit: KitView) -> void:
	if not is_inside_tree():
		return
	(%KitText as Label).text = kit.text
	for row: Control in RowList.fill(%Items, item_scene, kit.items.size()):
		var item: Entry = kit.items[row.get_index()]
		var perk: Entry = kit.perks[row.get_index()]
		var perk_label: Label = row.get_node(^"Words/Perk")
		(row.get_node(^"Icon") as TextureRect).texture = Icons.item(item.id)
		(row.get_node(^"Words/Title") as Label).text = item.title
		perk_label.visible = perk != null
		perk_label.text = perk.title if perk else ""
