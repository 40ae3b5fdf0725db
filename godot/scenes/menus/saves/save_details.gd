class_name SaveDetails
extends VBoxContainer
## The selected save at large, and what can be done with it.

@onready var load_button: Button = %Load
@onready var overwrite_button: Button = %Overwrite
@onready var rename_button: Button = %Rename
@onready var backups_button: Button = %Backups
@onready var delete_button: Button = %Delete
@onready var delete_campaign_button: Button = %DeleteCampaign
@onready var _picture: SavePicture = %Picture
@onready var _name: Label = %Name
@onready var _headline: Label = %Headline
@onready var _detail: Label = %Detail
@onready var _missing: Label = %Missing


## [param playing] is the id of the campaign in progress, or "".
func show_save(save: SaveInfo, playing: String) -> void:
	var loadable: bool = save.status != null
	var is_own: bool = save.backup == 0
	var is_named: bool = is_own and save.kind == &"slot"
	var has_backups: bool = is_own and not Session.saves.backups(save.slot).is_empty()
	var lines: PackedStringArray = SaveRow.describe(save).split("\n", true, 1)
	_picture.show_save(save)
	_name.text = SaveRow.title_of(save)
	_headline.text = lines[0]
	_headline.theme_type_variation = &"" if loadable else &"SmallBadLabel"
	_detail.text = lines[-1]
	_missing.visible = not save.missing.is_empty()
	_missing.text = tr("Missing content: %s") % ", ".join(save.missing)

	load_button.text = tr("Load") if loadable or not has_backups else tr("Load the backup")
	load_button.disabled = not (loadable or has_backups)
	load_button.focus_mode = FOCUS_NONE if load_button.disabled else FOCUS_ALL
	overwrite_button.visible = is_named and playing != "" and save.campaign in [playing, ""]
	rename_button.visible = is_named and loadable
	backups_button.visible = has_backups
	delete_button.visible = is_own
	delete_campaign_button.visible = (
		is_own and save.kind == &"auto" and save.campaign not in [playing, ""]
	)


## The buttons that can be pressed, the main one first.
func buttons() -> Array[Button]:
	var all: Array[Button] = [
		load_button,
		overwrite_button,
		rename_button,
		backups_button,
		delete_button,
		delete_campaign_button
	]
	return all.filter(func(button: Button) -> bool: return button.visible and not button.disabled)


## Makes a step left from the edge of the pane lead to [param row], and a step right lead here.
func link_to(row: Control) -> void:
	var lines: Array[Node] = []
	for button: Button in buttons():
		var is_first: bool = button.get_parent() not in lines
		button.focus_neighbor_left = button.get_path_to(row) if is_first else NodePath()
		lines.append(button.get_parent())
	row.focus_neighbor_right = row.get_path_to(buttons()[0])
