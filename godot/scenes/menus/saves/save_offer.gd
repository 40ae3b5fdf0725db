class_name SaveOffer
extends RefCounted
## The way into a save that may be damaged. No other save is ever taken in its place unasked.


## Calls [param load_address] for a sound save. For any other it says why, and offers the backup.
static func open(screens: ScreenStack, save: SaveInfo, load_address: Callable) -> void:
	if save.status != null:
		load_address.call(save.address)
		return
	var title: String = screens.tr("The save could not be loaded")
	var text: String = SaveRow.introduce(save) + "\n\n"
	var backups: Array[SaveInfo] = Session.saves.backups(save.slot)
	if backups.is_empty():
		text += screens.tr("It has no backup. The file is kept as it is.")
		screens.tell(title, text)
		return
	text += screens.tr("The file is kept as it is. The newest backup that loads:")
	text += "\n" + SaveRow.introduce(backups[0])
	var load_backup: Callable = load_address.bind(backups[0].address)
	screens.ask(title, text, screens.tr("Load the backup"), load_backup).encourage()
