class_name ExpeditionPacks
## Which of the packs that are on have a part in an expedition. The main campaign's never has.


## Those that make a run a modded one.
static func changing() -> Array[PackView]:
	return _enabled().filter(func(pack: PackView) -> bool: return pack.changes_game)


## For a modded run.
static func all_ids() -> PackedStringArray:
	return _enabled().map(func(pack: PackView) -> String: return pack.key)


## A run that is not modded holds no pack, but the player's pictures and sound still show in it.
static func present_looks() -> void:
	var ids: PackedStringArray = []
	for pack: PackView in _enabled():
		if not pack.changes_game:
			ids.append(pack.key)
	Session.packs.present(ids)


static func _enabled() -> Array[PackView]:
	var ids: PackedStringArray = Session.packs.enabled_ids()
	ids.erase(PackChoice.MAIN_CAMPAIGN)
	var packs: Array[PackView] = []
	if not ids.is_empty():
		packs = Session.packs.list().filter(func(pack: PackView) -> bool: return pack.key in ids)
	return packs
