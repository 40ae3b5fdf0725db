class_name QuickSaves
extends Node
## The quick save and quick load keys. They work in flight and under any screen but a dialog.

@export var saver: GameSaver
@export var menus: GameMenus
@export var notice: SaveNotice


func _unhandled_input(event: InputEvent) -> void:
	if not _listens_to(event):
		return
	if ActionEvents.is_press(event, &"quick_save"):
		_save()
	elif ActionEvents.is_press(event, &"quick_load"):
		_load()
	else:
		return
	get_viewport().set_input_as_handled()


func _listens_to(event: InputEvent) -> bool:
	var top: Screen = menus.screens.top()
	if top is Prompt or top is SaveNameDialog or top is OptionsScreen:
		return false
	if not saver.simulation.get_mode_features().has_save_slots:
		return false
	return saver.simulation.is_playing() and (top == null or not ActionEvents.is_for_menus(event))


func _save() -> void:
	var fault: String = saver.save(SaveStore.QUICK_SAVE)
	if not fault.is_empty():
		menus.screens.tell(tr("The game could not be saved"), fault)
		return
	Audio.play(&"saved")
	notice.say(tr("Game saved"))
	if menus.screens.top() is SaveScreen:
		menus.screens.top().refresh()


func _load() -> void:
	var slot: int = Session.saves.own_slot(SaveStore.QUICK_SAVE, saver.simulation)
	var save: SaveInfo = Session.saves.info(slot)
	if save.exists:
		SaveOffer.open(menus.screens, save, _open)
	else:
		notice.say(tr("This campaign has no quick save yet"))


func _open(address: int) -> void:
	menus.load_chosen.emit(address)
	if not saver.has_unsaved_play:
		notice.say(tr("Quick save loaded"))
