class_name SaveRow
extends PanelContainer
## One slot: what it holds or why it cannot be read, and what can be done with it.

var info: SaveInfo

@onready var save_button: Button = %Save
@onready var load_button: Button = %Load
@onready var delete_button: Button = %Delete
@onready var _slot: Label = %Slot
@onready var _date: Label = %Date
@onready var _headline: Label = %Headline
@onready var _detail: Label = %Detail


## Two lines on a save: where the run stands, or what is wrong with the file.
static func describe(save: SaveInfo) -> String:
	var status: GameStatus = save.status
	if status == null:
		return save.error if save.exists else String(TranslationServer.translate("Empty"))
	var place: String = TranslationServer.translate("System %d") % status.level
	var pilot: String = TranslationServer.translate("Pilot level %d") % status.pilot_level
	var time: String = TimeText.duration(status.seconds)
	return (
		"%s · %s\n%s · %s · %s" % [place, save.region_title, pilot, status.difficulty_title, time]
	)


func show_save(save: SaveInfo, can_save: bool) -> void:
	info = save
	var is_autosave: bool = save.slot == SaveStore.AUTOSAVE
	var loadable: bool = save.status != null
	var lines: PackedStringArray = describe(save).split("\n", true, 1)
	_slot.text = tr("Autosave") if is_autosave else tr("Slot %d") % save.slot
	_date.visible = loadable
	_date.text = TimeText.local_date(save.saved_at)
	_headline.text = lines[0]
	_headline.theme_type_variation = &"BadLabel" if save.exists else &"MutedLabel"
	if loadable:
		_headline.theme_type_variation = &""
	_detail.visible = lines.size() > 1
	_detail.text = lines[-1]
	save_button.visible = can_save and not is_autosave
	_enable(load_button, loadable)
	_enable(delete_button, save.exists)


static func _enable(button: Button, enabled: bool) -> void:
	button.disabled = not enabled
	button.focus_mode = FOCUS_ALL if enabled else FOCUS_NONE
