class_name ShipChoice
extends VBoxContainer
## The ships of a new game in a row, over the kit, manoeuvre and rule of the one pointed at.

signal changed
## The ship that the sheet has turned to.
signal described(ship: StringName)

@export var tile_scene: PackedScene
@export var kit_scene: PackedScene
## Off where something else decides what the ship begins with.
@export var shows_kit: bool = true

var chosen: StringName

var _ships: Array[ShipView] = []
var _group: ButtonGroup = ButtonGroup.new()


## The first is chosen, unless the last choice is among them and not [param locked].
func show_ships(ships: Array[ShipView], locked: Array[StringName] = []) -> void:
	_ships = ships
	%Tiles.show()
	if chosen in locked or not ships.any(func(ship: ShipView) -> bool: return ship.id == chosen):
		chosen = ships[0].id
	RowList.clear(%Tiles)
	for ship: ShipView in ships:
		var tile: ShipTile = RowList.add(%Tiles, tile_scene, ship.id.to_pascal_case())
		tile.show_ship(ship)
		if ship.id in locked:
			tile.lock()
		tile.button_group = _group
		tile.button_pressed = ship.id == chosen
		tile.pressed.connect(_choose.bind(ship.id))
		for came: Signal in [tile.mouse_entered, tile.focus_entered]:
			came.connect(_describe.bind(ship))
		for left: Signal in [tile.mouse_exited, tile.focus_exited]:
			left.connect(_describe_chosen)
	_describe_chosen()


## The sheet alone, for a ship that is no choice.
func show_only(ship: ShipView) -> void:
	_ships = [ship]
	chosen = ship.id
	%Tiles.hide()
	_describe(ship)


func tile_of(ship: StringName) -> ShipTile:
	return %Tiles.get_node_or_null(ship.to_pascal_case())


func _choose(ship: StringName) -> void:
	chosen = ship
	changed.emit()


func _describe_chosen() -> void:
	for ship: ShipView in _ships:
		if ship.id == chosen:
			_describe(ship)


func _describe(ship: ShipView) -> void:
	if not is_inside_tree():
		return
	(%Picture as EntryPicture).show_ship(ship.look)
	%ShipTitle.text = ship.title
	%ShipText.text = ship.text
	%ManoeuvreIcon.texture = Icons.manoeuvre(ship.id)
	%ManoeuvreTitle.text = ship.manoeuvre.title
	%ManoeuvreText.text = ship.manoeuvre.text
	%RuleText.text = ship.rule.text
	for row: Control in RowList.fill(%Kit, kit_scene, ship.kit.size() if shows_kit else 0):
		var item: Entry = ship.kit[row.get_index()]
		(row.get_node(^"Icon") as TextureRect).texture = Icons.item(item.id)
		(row.get_node(^"Text") as Label).text = item.title
	described.emit(ship.id)
