class_name SaveScreen
extends Screen
## The saves by campaign, or the backups of one. Whatever would lose something asks first.

## [param slot] is a [member SaveInfo.address].
signal load_chosen(slot: int)

const NONE: int = -1

@export var name_dialog_scene: PackedScene

## Saves the game in progress. The title screen has none, and so cannot save.
var saver: GameSaver

## The slot whose backups are listed.
var _backups_of: int = NONE
var _address: int = NONE
var _unread: Array = Array(Session.saves.slots())

@onready var _heading: Label = %Heading
@onready var _outcome: Label = %Outcome
@onready var _new_save: Button = %NewSave
@onready var _scroll: ScrollContainer = %Scroll
@onready var _list: SaveList = %Rows
@onready var _nothing: Label = %Nothing
@onready var _details: SaveDetails = %Details


func _ready() -> void:
	_list.selected.connect(_on_selected)
	_list.entered.connect(func() -> void: _details.buttons()[0].grab_focus())
	_list.activated.connect(_on_load_pressed)
	_new_save.pressed.connect(_on_new_save_pressed)
	_details.load_button.pressed.connect(_on_load_pressed)
	_details.overwrite_button.pressed.connect(_on_overwrite_pressed)
	_details.rename_button.pressed.connect(_on_rename_pressed)
	_details.backups_button.pressed.connect(func() -> void: _list_backups_of(_address))
	_details.delete_button.pressed.connect(_on_delete_pressed)
	_details.delete_campaign_button.pressed.connect(_on_delete_campaign_pressed)
	get_tree().process_frame.connect(_read_ahead)


func opened() -> void:
	_outcome.text = ""
	_backups_of = NONE
	_address = NONE
	_scroll.scroll_vertical = 0


func refresh() -> void:
	var is_backups: bool = _backups_of != NONE
	_heading.text = tr("Backups") if is_backups else tr("Save/Load")
	_new_save.visible = saver != null and not is_backups
	first_focus = back_button
	if is_backups:
		_list.show_groups([SaveGroup.backups_of(_backups_of)], _address)
	else:
		_list.show_groups(SaveGroup.campaigns(_playing()), _address)
	if _new_save.visible:
		first_focus = _new_save
	elif _list.current != null:
		first_focus = _list.current


## From the backups, the way out leads to the saves.
func dismiss() -> void:
	if _backups_of == NONE:
		super()
	else:
		_address = _backups_of
		_list_backups_of(NONE)


## A file a frame, so that a hundred saves delay neither the scene nor the opening of this screen.
func _read_ahead() -> void:
	if not _unread.is_empty():
		Session.saves.info(_unread.pop_front())


## The id of the campaign in progress, or "".
func _playing() -> String:
	return "" if saver == null else saver.simulation.get_campaign()


func _list_backups_of(slot: int) -> void:
	_backups_of = slot
	_outcome.text = ""
	_show_changes()


func _on_selected(row: SaveRow) -> void:
	_details.visible = row != null
	_nothing.visible = row == null
	if row != null:
		_address = row.info.address
		_details.show_save(row.info, _playing())
		_details.link_to(row)
		_scroll.ensure_control_visible(_list.top_of(row))


func _on_new_save_pressed() -> void:
	var slot: int = Session.saves.free_slot()
	if slot == NONE:
		var text: String = tr("The limit on saves is %d. Overwrite or delete one.")
		stack.tell(tr("The game could not be saved"), text % SaveStore.NAMED_SLOTS)
	else:
		_ask_name(tr("New save"), tr("Save"), Session.saves.info(slot), _save.bind(slot))


func _on_overwrite_pressed() -> void:
	var save: SaveInfo = _list.current.info
	var overwrite: Callable = _save.bind(save.name, save.slot)
	stack.ask(tr("Overwrite this save?"), SaveRow.introduce(save), tr("Overwrite"), overwrite)


func _on_rename_pressed() -> void:
	var save: SaveInfo = _list.current.info
	_ask_name(tr("Rename the save"), tr("Rename"), save, _rename.bind(save.slot))


func _on_load_pressed() -> void:
	SaveOffer.open(stack, _list.current.info, _load)


func _on_delete_pressed() -> void:
	var save: SaveInfo = _list.current.info
	var text: String = SaveRow.introduce(save)
	if _details.backups_button.visible:
		text += "\n\n" + tr("Its backups are deleted with it.")
	stack.ask(tr("Delete this save?"), text, tr("Delete"), _delete.bind(save.slot))


func _on_delete_campaign_pressed() -> void:
	var group: SaveGroup = SaveGroup.campaign(_list.current.info.campaign)
	var count: int = group.saves.size()
	var text: String = tr_n(
		"%d save is deleted with its backups.", "%d saves are deleted with their backups.", count
	)
	text = "%s\n%s\n\n%s" % [group.title, SaveRow.describe(_list.current.info), text % count]
	stack.ask(tr("Delete this campaign?"), text, tr("Delete"), _delete_campaign.bind(group))


func _ask_name(title: String, verb: String, save: SaveInfo, action: Callable) -> void:
	var dialog: SaveNameDialog = stack.add_once(name_dialog_scene)
	dialog.word(title, verb, save)
	dialog.named.connect(action)
	stack.push(dialog)


func _load(address: int) -> void:
	# A campaign that is left for another is saved on the way.
	var goes_back: bool = saver != null and Session.saves.info(address).campaign == _playing()
	if goes_back and saver.has_unsaved_play:
		var text: String = tr("What you have played since the last save will be lost.")
		stack.ask(tr("Load this save?"), text, tr("Load"), load_chosen.emit.bind(address))
	else:
		load_chosen.emit(address)


func _save(save_name: String, slot: int) -> void:
	_address = slot
	_report(saver.save(slot, save_name), tr("Game saved"), tr("The game could not be saved"))


func _rename(save_name: String, slot: int) -> void:
	var fault: String = Session.saves.rename(slot, save_name)
	_report(fault, tr("Save renamed"), tr("The save could not be renamed"))


func _delete(slot: int) -> void:
	var fault: String = Session.saves.delete(slot)
	if saver != null:
		# It may have been the only copy of the game in progress.
		saver.has_unsaved_play = true
	_report(fault, tr("Save deleted"), tr("The save could not be deleted"))


func _delete_campaign(group: SaveGroup) -> void:
	var fault: String = ""
	for save: SaveInfo in group.saves:
		if fault.is_empty():
			fault = Session.saves.delete(save.slot)
	_report(fault, tr("Campaign deleted"), tr("The save could not be deleted"))


func _report(fault: String, success: String, failure: String) -> void:
	_show_changes()
	_outcome.text = success if fault.is_empty() else ""
	if not fault.is_empty():
		stack.tell(failure, fault)


func _show_changes() -> void:
	refresh()
	var row: SaveRow = _list.current
	(first_focus if row == null else row).grab_focus()
	# A row that has moved is in its new place only after the next layout.
	await get_tree().process_frame
	if _list.current != null:
		_scroll.ensure_control_visible(_list.top_of(_list.current))
		_scroll.ensure_control_visible(_list.current)
