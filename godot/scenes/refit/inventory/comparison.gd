class_name Comparison
## Picks the fitted item that another is shown beside.


## The slot where [param item] would do most. If it is no upgrade, the fitted item most like it;
## null if none is alike.
static func slot_for(simulation: Simulation, item: ItemView) -> SlotAddress:
	var upgrade: UpgradeView = simulation.get_upgrade(item)
	if upgrade:
		return upgrade.slot
	var is_weapon: bool = item.category == &"weapon"
	var alike: SlotAddress = null
	for index: int in SlotAddress.WEAPON_SLOTS if is_weapon else SlotAddress.MODULE_SLOTS:
		var slot: SlotAddress = SlotAddress.of(
			SlotAddress.WEAPON if is_weapon else SlotAddress.MODULE, index
		)
		var fitted: ItemView = simulation.get_item(slot)
		if fitted and fitted.kind == item.kind:
			return slot
		if fitted and fitted.category == item.category and alike == null:
			alike = slot
	return alike


## Notes on [param card] how much [param upgrade], which may be null, would add to the rating.
static func note_gain(card: ItemCard, upgrade: UpgradeView) -> void:
	if upgrade:
		var gain: String = Numbers.signed(upgrade.gain * 100.0)
		card.add_note("▲ " + card.tr("Upgrade: %s%% rating") % gain, &"SmallGoodLabel")
	else:
		card.add_note(card.tr("Would not raise the rating"), &"MutedLabel")
