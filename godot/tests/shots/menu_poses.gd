extends Poser
## The title screen and the screens that it leads to.

const OPTIONS_TABS: Array[String] = ["game", "display", "sound", "assists", "controls", "gamepad"]
const CATALOGUE_TABS: Array[String] = [
	"packs", "items", "perks", "traits", "enemies", "talents", "ships"
]
## The system of each save, by slot.
const SAVES: Dictionary[int, int] = {SaveStore.AUTOSAVE: 37, 1: 12, 2: 240}


func poses() -> Dictionary[String, Callable]:
	var all: Dictionary[String, Callable] = {
		"title": open_title,
		"new_game": _entry.bind("NewGame"),
		"ship_choice": _ship_choice,
		"save_load": _saves
	}
	for index: int in OPTIONS_TABS.size():
		all["options_" + OPTIONS_TABS[index]] = _options.bind(index)
	for index: int in CATALOGUE_TABS.size():
		all["catalogue_" + CATALOGUE_TABS[index]] = _tab.bind("Extension", index)
	return all


func _entry(entry: String) -> void:
	await open_title()
	await press(entry)


func _ship_choice() -> void:
	await _entry("NewGame")
	await press("Salamander")


func _options(index: int) -> void:
	await _entry("Options")
	screens.top().turn_tab(index)


func _tab(entry: String, index: int) -> void:
	await _entry(entry)
	(part("Tabs") as TabContainer).current_tab = index


func _saves() -> void:
	var rig: BareGame = add(BareGame.new())
	for slot: int in SAVES:
		Session.saves.write(slot, rig.start(SAVES[slot]))
	rig.queue_free()
	await _entry("SaveLoad")
