class_name RunBuild
extends VBoxContainer
## A whole build as tiles: the weapons and perks, and under them the talents by family.

## The tile that the player points at, or null once there is none.
signal pointed(tile: BuildTile)

@export var tile_size: float = 38.0


func show_run(simulation: Simulation) -> void:
	var build: BuildView = simulation.get_build()
	%Level.text = tr("Pilot level %d") % simulation.get_status().pilot_level
	var weapons: Array[ItemView] = _weapons_of(simulation)
	var count: int = weapons.size() + build.perks.size()
	for tile: BuildTile in RowList.fill(%Gear, BuildRow.TILE, count, _adopt):
		if tile.get_index() < weapons.size():
			tile.show_item(weapons[tile.get_index()])
		else:
			tile.show_perk(build.perks[tile.get_index() - weapons.size()])
	var talents: Array[TalentView] = _talents_of(build)
	for tile: BuildTile in RowList.fill(%Talents, BuildRow.TILE, talents.size(), _adopt):
		tile.show_talent(talents[tile.get_index()])


func _adopt(tile: BuildTile) -> void:
	tile.custom_minimum_size = Vector2.ONE * tile_size
	tile.focus_entered.connect(pointed.emit.bind(tile))
	tile.mouse_entered.connect(_on_mouse_over.bind(tile))
	tile.focus_exited.connect(pointed.emit.bind(null))
	tile.mouse_exited.connect(_on_mouse_over.bind(null))


## A tile may appear under a mouse that the player has put aside for the pad.
func _on_mouse_over(tile: BuildTile) -> void:
	if not Options.device.is_pad():
		pointed.emit(tile)


static func _weapons_of(simulation: Simulation) -> Array[ItemView]:
	var weapons: Array[ItemView] = []
	for slot: int in SlotAddress.WEAPON_SLOTS:
		var item: ItemView = simulation.get_item(SlotAddress.of(SlotAddress.WEAPON, slot))
		if item != null:
			weapons.append(item)
	return weapons


static func _talents_of(build: BuildView) -> Array[TalentView]:
	var talents: Array[TalentView] = []
	for family: FamilyView in build.families:
		talents.append_array(family.talents)
	talents.append_array(build.fusions + build.bargains + build.others)
	return talents.filter(func(talent: TalentView) -> bool: return talent.rank > 0)
